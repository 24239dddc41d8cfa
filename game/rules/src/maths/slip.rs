//! The classic ways of getting a question wrong, and what to tell the player about each.

use strum_macros::EnumIter;

/// A wrong method. A question lists the numbers that these would give for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter)]
pub enum Slip {
    WrongSign,
    DroppedCarry,
    SmallerFromLarger,
    NextInTable,
    AddedFactors,
    TensAsUnits,
    MinusMinus,
    DividedByPercent,
    OtherPart,
    OnlyTheChange,
    WrongDirection,
    PercentAsAmount,
    AmountAsPercent,
    ChangeOverNewPrice,
    PercentOfResult,
    AddedPercents,
    LeftToRight,
    IgnoredBrackets,
    BaseTimesIndex,
    SwappedIndex,
    MultipliedIndices,
    DividedIndices,
    AddedNestedIndices,
    ZeroIndex,
    CoefficientOfX,
    AddedConstants,
    HalfExpanded,
    MovedWithSign,
    Undivided,
    SubtractedCoefficient,
    HalvedForRoot,
    RootNotTaken,
    HalfSquared,
    Cosine,
    Radians,
    DividedByBase,
}

impl Slip {
    /// One short sentence for the player. A number can be reached by chance, so it says what
    /// gives that number and accuses nobody.
    pub fn sentence(self) -> &'static str {
        match self {
            Self::WrongSign => "That is the right size with the wrong sign.",
            Self::DroppedCarry => "That drops a carry: ten in one column is one more in the next.",
            Self::SmallerFromLarger => {
                "That takes the smaller digit from the larger in each column, with no borrowing."
            }
            Self::NextInTable => "That is one step away in the times table.",
            Self::AddedFactors => "That is the sum, but × means multiply.",
            Self::TensAsUnits => "That multiplies by the tens digit as if it were units.",
            Self::MinusMinus => "That loses a minus: taking away a negative is adding.",
            Self::DividedByPercent => {
                "That divides by the percentage, but per cent means out of 100."
            }
            Self::OtherPart => "That is the part left over, not the part asked for.",
            Self::OnlyTheChange => "That is only the change: it must still be added or taken off.",
            Self::WrongDirection => "That changes the number in the wrong direction.",
            Self::PercentAsAmount => "That treats the percentage as a plain amount.",
            Self::AmountAsPercent => "That is the change in dollars, not as a percentage.",
            Self::ChangeOverNewPrice => "That compares the change with the new price, not the old.",
            Self::PercentOfResult => {
                "That takes the percentage of the number given, not of the one to be found."
            }
            Self::AddedPercents => {
                "That adds the percentages, but the second applies to the new amount."
            }
            Self::LeftToRight => "That works from left to right, but × and ÷ come before + and −.",
            Self::IgnoredBrackets => "That ignores the brackets, which come first.",
            Self::BaseTimesIndex => {
                "That multiplies base by exponent, but a power multiplies the base by itself."
            }
            Self::SwappedIndex => "That swaps the base and the exponent.",
            Self::MultipliedIndices => {
                "That multiplies the indices, but to multiply powers you add them."
            }
            Self::DividedIndices => "That divides the indices, but to divide powers you subtract.",
            Self::AddedNestedIndices => {
                "That adds the indices, but for a power of a power you multiply them."
            }
            Self::ZeroIndex => "That makes a power of zero 0, but it is 1.",
            Self::CoefficientOfX => "That is the number in front of x, not the term with no x.",
            Self::AddedConstants => "That adds the brackets' numbers, but they are multiplied.",
            Self::HalfExpanded => "That multiplies only the first term in the bracket.",
            Self::MovedWithSign => "That moves a number across the = without changing its sign.",
            Self::Undivided => "That stops a step early: divide by the number in front of x.",
            Self::SubtractedCoefficient => {
                "That subtracts the number in front of x, but you must divide by it."
            }
            Self::HalvedForRoot => "That halves the number, but a square root is not a half.",
            Self::RootNotTaken => "That stops before taking the square root.",
            Self::HalfSquared => "That squares the root but not the number in front of it.",
            Self::Cosine => "That uses the cosine, not the sine.",
            Self::Radians => "That is what a calculator gives in radians, but these are degrees.",
            Self::DividedByBase => "That divides by the base, but the question asks for a power.",
        }
    }
}
