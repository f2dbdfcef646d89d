//! The order of a tick: mail, bodies, hands, the ground, and things.

use model::{Clock, Outbox, Snapshot, WorldMail};

use crate::{World, goals};

/// Falling rain wets the ground at once by this share of its strength; the rest soaks in slowly.
const WET_AT_ONCE: f32 = 0.8;

impl World {
    pub(crate) fn tick(&mut self, snapshot: &Snapshot, inbox: &[WorldMail], outbox: &mut Outbox) {
        inbox.iter().for_each(|mail| self.read(*mail, snapshot, outbox));
        self.keep_turns(snapshot, outbox);
        self.move_bodies(snapshot, outbox);
        self.use_hands(snapshot, outbox);
        self.weather_the_site(snapshot, outbox);
        self.move_things(snapshot, outbox);
        self.tend_injuries(snapshot, outbox);
        self.run_ambulance(snapshot, outbox);
        self.run_car(snapshot, outbox);
        self.forget_happenings(snapshot.clock.tick);
        self.follow_projects(snapshot, outbox);
        self.follow_items();
        self.unsettle_hoses(snapshot);
    }

    pub fn read(&mut self, mail: WorldMail, snapshot: &Snapshot, outbox: &mut Outbox) {
        match mail {
            WorldMail::Command(player, command) => self.obey(player, command, snapshot, outbox),
            WorldMail::Goal(who, goal) => self.pursue(who, goal, snapshot, outbox),
            WorldMail::Animal(who, wish) => self.grant(who, wish, snapshot.clock.tick),
            WorldMail::Admit { ticket } => self.admit(ticket, snapshot.dice, outbox),
            WorldMail::SetCondition(who, to) => {
                if let Some(body) = self.state.bodies.get_mut(who) {
                    body.condition = to;
                }
            }
            WorldMail::SetSkill(who, skill, to) => {
                self.state.things.practice.entry(who).or_default().insert(skill, to);
            }
            WorldMail::SetWound(who, Some(wound)) => self.wound(who, wound, snapshot),
            WorldMail::SetWound(who, None) => self.heal(who, snapshot, outbox),
            WorldMail::SetBuilt(project, share) => self.set_built(project, share),
            WorldMail::SetFestival(is_on) => self.state.things.before_festival = !is_on,
            WorldMail::Give(who, kind) => self.conjure(who, kind, snapshot),
            WorldMail::Stock(lot) => self.bring_lots(|id, _| id == lot, snapshot),
            WorldMail::Campfire => self.light_campfires(snapshot),
            WorldMail::Car(mail) => self.ask_car(mail, snapshot, outbox),
            WorldMail::Visitor(member, at) => self.receive_visitor(member, at, snapshot, outbox),
            WorldMail::SeeOff(who) => self.see_off(Some(who), snapshot, outbox),
            WorldMail::Skipped(hours) => self.skip(hours, snapshot, outbox),
            WorldMail::Travel(_) => {}
            WorldMail::Teleport(who, to) => self.teleport(who, to, outbox),
        }
    }

    fn keep_turns(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        let tick = snapshot.clock.tick;
        for who in self.state.claims.overdue(tick) {
            self.release(who);
            goals::wake(who, outbox);
        }
        self.state.claims.call_next(&mut self.state.bodies, tick, outbox);
    }

    fn move_bodies(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.keep_contacts(snapshot, outbox);
        self.move_players(snapshot, outbox);
        self.settle(snapshot);
        self.topple_drunks(snapshot);
        self.mind_the_drunk(snapshot, outbox);
        self.move_convoys(snapshot, outbox);
        self.move_roamers(snapshot, outbox);
        self.count_the_fallen(snapshot, outbox);
        self.keep_company(snapshot);
        self.state.crowd.step(&self.ways, &self.pool);
        self.follow_crowd(outbox);
        self.glide();
        self.run_the_stages(snapshot);
        self.turn_to_aims();
        self.move_animals(snapshot);
        self.move_snails(snapshot);
    }

    /// Tasks, and what goes on from them.
    fn use_hands(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.state.things.water.streams.clear();
        self.pass_doors(snapshot, outbox);
        self.work_on(snapshot, outbox);
        self.hold_umbrellas(snapshot);
        self.burn_cigarettes(snapshot, outbox);
        self.swing_on(snapshot);
        self.mind_ladders(snapshot);
        self.keep_rests(snapshot, outbox);
        self.mind_loads(snapshot, outbox);
        self.tire_the_laden(snapshot, outbox);
    }

    /// What water and feet do to the ground, and the weather to bodies.
    fn weather_the_site(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.tend_water(snapshot, outbox);
        self.weather_bodies(snapshot);
        self.trample(snapshot.clock);
        self.soak(snapshot.weather.rain, snapshot.clock);
    }

    /// All that sets an item moving comes before the solver.
    fn move_things(&mut self, snapshot: &Snapshot, outbox: &mut Outbox) {
        self.blow_assemblies(snapshot, outbox);
        self.blow_things_over(snapshot, outbox);
        self.lay_out_litter(snapshot);
        self.tread_on_things(snapshot);
        self.blow(snapshot);
        self.blow_hats_off(snapshot, outbox);
        self.move_loose_items(snapshot, outbox);
        self.use_jaws(snapshot, outbox);
        self.tend_old_tree(snapshot, outbox);
        self.bring_trees_down(snapshot, outbox);
        self.tend_fires(snapshot, outbox);
    }

    fn soak(&mut self, rain: f32, clock: Clock) {
        let change = if rain > 0.0 {
            rain / self.tuning.hours_to_soak
        } else {
            -self.tuning.hours_to_dry.recip()
        };
        let wetness = self.state.wetness + change * clock.hours_per_tick();
        self.state.wetness = wetness.max(WET_AT_ONCE * rain).min(1.0);
    }
}
