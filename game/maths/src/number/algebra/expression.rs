//! An expression as it was written, brackets and all.

use num_bigint::BigInt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    Plus,
    Minus,
    /// ±
    Either,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Expression {
    /// A numerator, and the denominator that its decimal places or its fractional part give it.
    Number(BigInt, BigInt),
    Letter(char),
    /// A sign in front of one term makes a sum of one.
    Sum(Vec<(Sign, Self)>),
    Product(Vec<Self>),
    Over(Box<[Self; 2]>),
    Power(Box<Self>, i32),
    Root(Box<Self>),
    Bracket(Box<Self>),
}

impl Expression {
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Number(..) | Self::Letter(_) => Vec::new(),
            Self::Sum(terms) => terms.iter().map(|(_, term)| term).collect(),
            Self::Product(factors) => factors.iter().collect(),
            Self::Over(sides) => sides.iter().collect(),
            Self::Power(inside, _) | Self::Root(inside) | Self::Bracket(inside) => vec![inside],
        }
    }

    /// Whether it, or any part of it, passes `test`.
    pub fn has(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.has(test))
    }

    pub fn letter(&self) -> Option<char> {
        match self {
            Self::Letter(letter) => Some(*letter),
            _ => None,
        }
    }

    /// Without the brackets round it, or a sign in front.
    pub fn bare(&self) -> &Self {
        match self {
            Self::Bracket(inside) => inside.bare(),
            Self::Sum(terms) if terms.len() == 1 => terms[0].1.bare(),
            _ => self,
        }
    }

    /// What is the same for two that differ only in their order and in needless brackets.
    pub fn outline(&self) -> String {
        let mut parts: Vec<String> = self.parts().iter().map(|part| part.outline()).collect();
        let mark = match self {
            Self::Number(top, bottom) => return format!("{top}:{bottom}"),
            Self::Letter(letter) => return letter.to_string(),
            Self::Bracket(_) => return parts.concat(),
            Self::Sum(terms) => {
                for (part, (sign, _)) in parts.iter_mut().zip(terms) {
                    part.push(['+', '-', '±'][*sign as usize]);
                }
                parts.sort();
                "+".into()
            }
            Self::Product(_) => {
                parts.sort();
                "×".into()
            }
            Self::Over(_) => "/".into(),
            Self::Power(_, index) => format!("^{index}"),
            Self::Root(_) => "√".into(),
        };
        format!("{mark}({})", parts.join(","))
    }
}
