//! Fitting a whole list of words on one board.
//!
//! The words are laid longest first. Where some do not fit, or two of them together spell a word to
//! avoid, a few are lifted, and the next round lays those that were left out before the others.

use super::avoid::{Avoided, Shelter};
use super::bed::Bed;
use super::cross::Lines;
use super::effort::Effort;
use super::plant;
use super::random::Random;

/// Rounds after which a word's own tiles may spell an avoided word in any order.
const STRICT_ROUNDS: usize = 64;
/// The most words lifted in a round to make room.
const MOST_LIFTED: usize = 3;
/// What a cell that [`plant::lay`] tries costs, in units of effort.
const EFFORT_OF_A_TRY: u64 = 8;

/// Each word's cells, while it is on the bed.
type Paths = Vec<Option<Vec<usize>>>;

/// Empties `bed` and lays `words` on it. If the effort runs out, it gives the fewest words that
/// any round left out.
pub(super) fn arrange<'w>(
    words: &'w [String],
    avoided: &Avoided,
    bed: &mut Bed<'_>,
    random: &mut Random,
    effort: &mut Effort,
) -> Result<Shelter, Vec<&'w String>> {
    let mut paths: Paths = vec![None; words.len()];
    let mut waiting: Vec<usize> = (0..words.len()).collect();
    let mut fewest = waiting.clone();
    let mut rounds = 0;
    while !effort.is_spent() {
        bed.keep_only(paths.iter().flatten());
        effort.spend((words.len() + bed.pieces().len()) as u64);
        lay(words, &waiting, &mut paths, bed, random, effort);
        waiting.retain(|&word| paths[word].is_none());
        let lacks_room = !waiting.is_empty();

        rounds += 1;
        let laid = paths.iter().flatten().cloned().collect();
        let shelter = Shelter { paths: laid, in_any_order: rounds > STRICT_ROUNDS };
        for &(start, _) in bed.pieces() {
            let Some(offence) = avoided.path_from(start, bed, &shelter, effort) else { continue };
            let cell = random.pick(&offence);
            waiting.extend(lift(&mut paths, |path| path.contains(&cell), random));
            effort.spend(words.len() as u64);
            if effort.is_spent() {
                return Err(fewest.iter().map(|&word| &words[word]).collect());
            }
        }
        if waiting.is_empty() {
            return Ok(shelter);
        }
        if waiting.len() < fewest.len() {
            fewest.clone_from(&waiting);
        }
        if lacks_room {
            for _ in 0..=random.below(MOST_LIFTED) {
                waiting.extend(lift(&mut paths, |_| true, random));
            }
        }
    }
    Err(fewest.iter().map(|&word| &words[word]).collect())
}

/// Lays those of the `waiting` words that fit, in order.
fn lay(
    words: &[String],
    waiting: &[usize],
    paths: &mut Paths,
    bed: &mut Bed<'_>,
    random: &mut Random,
    effort: &mut Effort,
) {
    // Dice limit each cell's letter, which only the search along a path allows for.
    let mut lines = (bed.rules.straight && bed.supply.dice.is_empty()).then(|| Lines::new(bed));
    if let Some(lines) = &mut lines {
        paths.iter().flatten().for_each(|path| lines.add(path, bed));
    }
    for &word in waiting {
        if effort.is_spent() {
            return;
        }
        let text = &words[word];
        paths[word] = match &mut lines {
            Some(lines) => lines.lay(text, bed, random, effort),
            None => {
                // Each piece on the bed is tried as a start before any empty cell is.
                let tries = plant::TRIES + text.len() + 2 * bed.pieces().len();
                let (path, tried) = plant::lay(text, bed, tries, random);
                effort.spend(EFFORT_OF_A_TRY * tried as u64);
                path
            }
        };
    }
}

/// Forgets the path of a random word among those that `qualify`, and gives that word.
fn lift(
    paths: &mut Paths,
    qualifies: impl Fn(&Vec<usize>) -> bool,
    random: &mut Random,
) -> Option<usize> {
    let words: Vec<usize> =
        (0..paths.len()).filter(|&word| paths[word].as_ref().is_some_and(&qualifies)).collect();
    let word = *words.get(random.below(words.len()))?;
    paths[word] = None;
    Some(word)
}
