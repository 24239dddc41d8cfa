//! The ways in which a column can say which option is right: by its text, or by its number
//! counted from 1 or from 0.

use super::columns::Columns;
use super::headings::Heading;
use super::options::{by_number, by_value, listed};
use crate::import::say::{Role, Say};

/// What one row's key gives in each way.
struct Fit {
    value: Option<usize>,
    from_one: Option<Vec<usize>>,
    from_zero: Option<Vec<usize>>,
}

/// Each way that the table can be read, with its name. The teacher may have `said` the column's
/// role.
pub fn readings<'a>(
    columns: &Columns<'a>,
    say: &Say,
    said: bool,
) -> Vec<(&'static str, Columns<'a>)> {
    let (options, numbered) = (columns.options(), columns.first(Role::OptionNumber));
    let Some(key) = columns.key().filter(|_| !options.is_empty()) else {
        return vec![("", columns.clone())];
    };
    let fits = columns.rows.iter().filter_map(|row| {
        let cells: Vec<&str> = options.iter().map(|&column| row.cell(column)).collect();
        let (cell, options) = (row.cell(key), listed(&cells).ok()?);
        (!cell.is_empty() && !cells.concat().is_empty()).then(|| Fit {
            value: by_value(cell, &options),
            from_one: by_number(cell, &options, false),
            from_zero: by_number(cell, &options, true),
        })
    });
    let fits: Vec<Fit> = fits.collect();
    let count = |test: &dyn Fn(&Fit) -> bool| fits.iter().filter(|fit| test(fit)).count();
    let is_number = |fit: &Fit| fit.from_one.is_some() || fit.from_zero.is_some();
    let (values, numbers) = (count(&|it| it.value.is_some()), count(&is_number));
    let only_value = count(&|it| it.value.is_some() && !is_number(it)) > 0;
    let only_number = count(&|it| it.value.is_none() && is_number(it)) > 0;
    let torn = count(&|it| it.from_one.as_ref().zip(it.value).is_some_and(|(a, b)| *a != [b])) > 0;
    let has_last = count(&|it| it.from_one.is_some() && it.from_zero.is_none()) > 0;
    let has_zero = count(&|it| it.from_zero.is_some() && it.from_one.is_none()) > 0;
    let all_letters = numbers > 0 && count(&|it| it.from_one != it.from_zero) == 0;

    let is_index = columns.headings[key].0 == Heading::Index;
    let labelled_zero = columns.all(Role::Option).any(|it| columns.headings[it].1 == Some(0));
    // "Correct option" and the quiz sites count from 1.
    let is_site = columns.site.is_some_and(|site| site != "Gimkit");
    let declared = numbered.is_some() || is_site;
    let bases = match say.from_zero {
        Some(from_zero) => vec![from_zero],
        None if labelled_zero || (is_index && has_zero && !has_last) => vec![true],
        None if has_zero && !is_site => vec![true, false],
        None if has_last || all_letters || numbers == 0 || (declared && !is_index) => vec![false],
        None => vec![false, true],
    };
    let (as_values, as_numbers) = if said {
        (numbered.is_none(), numbered.is_some())
    } else if declared && (only_number || !only_value) {
        (false, true)
    } else {
        let as_numbers = only_number || (torn && (declared || !only_value));
        (!as_numbers || only_value || 2 * values > fits.len(), as_numbers)
    };
    // Before its options, an answer may be a true one beside wrong ones.
    let is_first = columns.all(Role::Option).all(|option| key < option);
    let lettered = columns.all(Role::Option).all(|it| columns.headings[it].0 == Heading::Letter);
    let apart = !said && !declared && values == 0 && !fits.is_empty() && !all_letters;

    let with = |role, from_zero, options| {
        let mut changed = Columns { from_zero, ..columns.clone() };
        columns.all(Role::Option).for_each(|option| changed.roles[option] = options);
        changed.roles[key] = role;
        changed
    };
    let beside = match apart {
        // As in question, a, b, answer.
        true if lettered && options.len() == 2 && numbers < fits.len() => Some(Role::Unused),
        true if is_first => Some(Role::WrongAnswer),
        _ => as_values.then_some(Role::Option),
    };
    let itself =
        beside.map(|options| ("the answers themselves", with(Role::Answer, false, options)));
    let counted = bases.into_iter().filter(|_| as_numbers).map(|from_zero| {
        let name = if from_zero { "option numbers, from 0" } else { "option numbers, from 1" };
        (name, with(Role::OptionNumber, from_zero, Role::Option))
    });
    itself.into_iter().chain(counted).collect()
}
