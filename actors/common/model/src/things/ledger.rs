//! The kilos that have come into items and gone out of them. Their balance is what all items weigh.

use imbl::OrdMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flow {
    /// The stock, and what boxes, taps and the like supply.
    Brought,
    /// Trees and their fruit.
    Grown,
    Consumed,
    Burnt,
    /// Chips and sawdust.
    Chipped,
    Poured,
    Discarded,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Ledger(OrdMap<Flow, f64>);

impl Ledger {
    /// The flow says whether they come or go.
    pub fn book(&mut self, flow: Flow, kilos: f32) {
        *self.0.entry(flow).or_default() += f64::from(kilos);
    }

    pub fn balance(&self) -> f64 {
        let sign = |flow| if matches!(flow, Flow::Brought | Flow::Grown) { 1.0 } else { -1.0 };
        self.0.iter().map(|(flow, kilos)| sign(*flow) * kilos).sum()
    }
}
