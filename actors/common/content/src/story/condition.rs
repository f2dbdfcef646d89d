//! Amounts, and conditions on them, such as `cash < 200 and not here:kurti`.

use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Measure;
use crate::time::Time;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Term {
    Number(f32),
    Measure(Measure),
    /// It parts one product from the next.
    Plus,
}

/// A number, or a sum of products such as `"price * sold * 0.9 - 40"`.
#[derive(Clone, Debug, PartialEq)]
pub struct Amount(pub Vec<Term>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    AtMost,
    AtLeast,
    Unequal,
    Below,
    Above,
    Equal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Test(pub Amount, pub Comparison, pub Amount);

/// It holds if all the tests of any of its lists do, so `and` binds tighter than `or`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Condition(pub Vec<Vec<Test>>);

impl FromStr for Amount {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let term = |word: &str| {
            let time = Time::parse(word).map(Time::hour_of_the_week);
            let number = time.or_else(|| word.parse().ok().filter(|it: &f32| it.is_finite()));
            number.map_or_else(|| word.parse().map(Term::Measure), |it| Ok(Term::Number(it)))
        };
        let spelt_out = text.replace(" - ", " + -1 * ").replace(" + ", " * + * ");
        let words = spelt_out.split('*').map(str::trim);
        let terms = words.map(|word| if word == "+" { Ok(Term::Plus) } else { term(word) });
        terms.collect::<Result<_, _>>().map(Self)
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let written = serde_json::Value::deserialize(source)?;
        written
            .as_str()
            .map_or_else(|| written.to_string().parse(), str::parse)
            .map_err(D::Error::custom)
    }
}

impl FromStr for Test {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        use Comparison::{Above, AtLeast, AtMost, Below, Equal, Unequal};
        const SIGNS: [(&str, Comparison); 6] = [
            ("<=", AtMost),
            (">=", AtLeast),
            ("!=", Unequal),
            ("<", Below),
            (">", Above),
            ("=", Equal),
        ];
        let compared = SIGNS.iter().find_map(|(sign, is)| Some((text.split_once(sign)?, *is)));
        let ((left, right), is) = compared.unwrap_or_else(|| {
            let denied = text.trim().strip_prefix("not ");
            denied.map_or(((text, "0"), Unequal), |rest| ((rest, "0"), Equal))
        });
        Ok(Self(left.parse()?, is, right.parse()?))
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let all = |text: &str| text.split(" and ").map(str::parse).collect();
        text.split(" or ").map(all).collect::<Result<_, _>>().map(Self)
    }
}

impl Comparison {
    pub fn holds(self, left: f32, right: f32) -> bool {
        match self {
            Self::AtMost => left <= right,
            Self::AtLeast => left >= right,
            Self::Unequal => left != right,
            Self::Below => left < right,
            Self::Above => left > right,
            Self::Equal => left == right,
        }
    }
}

impl Amount {
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.0.iter().filter_map(|term| if let Term::Measure(it) = term { Some(*it) } else { None })
    }

    /// None unless it is a plain number.
    pub fn number(&self) -> Option<f32> {
        if let [Term::Number(number)] = self.0[..] { Some(number) } else { None }
    }
}

impl Condition {
    pub fn measures(&self) -> impl Iterator<Item = Measure> {
        self.0.iter().flatten().flat_map(|test| test.0.measures().chain(test.2.measures()))
    }
}
