//! Rolling boards that meet conditions.

use std::ops::{ControlFlow, RangeInclusive};
use std::sync::{Arc, OnceLock};

use super::anneal::anneal;
use super::avoid::Shelter;
use super::bed::Bed;
use super::critic::Critic;
use super::custom_dice::CustomDice;
use super::dice::Dice;
use super::draft::Draft;
use super::random::Random;
use super::recipe::{Lists, Patience, Recipe};
use crate::board::{Board, Size};
use crate::error::{Error, Result, quoted};
use crate::letters;
use crate::solver::Solver;

/// Plain rolls before a board is improved by steps. Easy conditions so get ordinary boards.
const ROLLS: usize = 16;
const USUAL_SIDE: u16 = 4;

/// Makes random boards, with a range of word counts, given words or words to avoid if you like.
///
/// The same seed, settings and number give the same board on every machine.
///
/// ```
/// use gridlex::{Dice, Dictionary, Generator, Rules, Solver};
///
/// let mut solver = Solver::new(&Dictionary::common(), Rules::boggle());
/// let mut generator = Generator::new(&solver, 7).dice(Dice::New).min_words(100);
/// assert!(solver.score(&generator.board(0)?)?.count() >= 100);
/// # Ok::<(), gridlex::Error>(())
/// ```
#[derive(Clone)]
pub struct Generator {
    solver: Solver,
    seed: u64,
    size: Option<Size>,
    dice: Option<CustomDice>,
    counts: RangeInclusive<usize>,
    lists: Lists,
    recipe: Arc<OnceLock<Recipe>>,
}

impl Generator {
    /// A generator of 4x4 boards under the dictionary and rules of `solver`. Letters come up as
    /// often as the dictionary has them.
    pub fn new(solver: &Solver, seed: u64) -> Generator {
        Generator {
            solver: solver.clone(),
            seed,
            size: None,
            dice: None,
            counts: 0..=usize::MAX,
            lists: Lists::default(),
            recipe: Arc::default(),
        }
    }

    /// Sets the size. With dice, it must have a cell for each die. A word search that has none
    /// picks one that fits its [words](Generator::words).
    #[must_use]
    pub fn size(self, size: Size) -> Generator {
        Generator { size: Some(size), ..self }
    }

    /// Makes only boards that these dice can roll.
    #[must_use]
    pub fn dice(self, dice: Dice) -> Generator {
        self.custom_dice(dice.into())
    }

    /// As [`dice`](Generator::dice), with your own. Unless they fill a square, set the size too.
    #[must_use]
    pub fn custom_dice(self, dice: CustomDice) -> Generator {
        Generator { dice: Some(dice), recipe: Arc::default(), ..self }
    }

    /// Makes only boards with at least this many words.
    #[must_use]
    pub fn min_words(self, count: usize) -> Generator {
        Generator { counts: count..=*self.counts.end(), ..self }
    }

    /// Makes only boards with at most this many words.
    #[must_use]
    pub fn max_words(self, count: usize) -> Generator {
        Generator { counts: *self.counts.start()..=count, ..self }
    }

    /// Makes only boards that have `word` among their words. It may be called for several.
    #[must_use]
    pub fn containing(mut self, word: &str) -> Generator {
        self.lists.contained.push(self.solver.dictionary().normal_form().normalize(word));
        Generator { recipe: Arc::default(), ..self }
    }

    /// Puts each of `words` on every board, whether or not the dictionary has it. A phrase goes in
    /// without its spaces and punctuation.
    ///
    /// Under [straight](crate::Rules::straight) rules this makes a word search. Each word is then
    /// there once, unless it is a palindrome or part of others.
    ///
    /// Such boards are kept clear of [rude words](crate::TypedList::rude), unless you
    /// [allow](Generator::allow_rude) them, as if you [avoided](Generator::avoid) that list.
    ///
    /// ```
    /// use gridlex::{Dictionary, Generator, Rules, Solver};
    ///
    /// let solver = Solver::new(&Dictionary::common(), Rules::word_search());
    /// let board = Generator::new(&solver, 1).words(["Wednesday", "ice cream"]).board(0)?;
    /// assert!(solver.tracer(&board).trace("icecream")?.is_some());
    /// # Ok::<(), gridlex::Error>(())
    /// ```
    #[must_use]
    pub fn words(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Generator {
        let form = self.solver.dictionary().normal_form();
        self.lists.listed.extend(words.into_iter().map(|word| form.phrase(word.as_ref())));
        Generator { recipe: Arc::default(), ..self }
    }

    /// Lets a board that is made from [`words`](Generator::words) spell rude words by chance, as
    /// any other board may.
    #[must_use]
    pub fn allow_rude(mut self, allow: bool) -> Generator {
        self.lists.allows_rude = allow;
        Generator { recipe: Arc::default(), ..self }
    }

    /// Makes only boards on which none of `words` can be traced, except within the tiles of a word
    /// that the board must have. Under straight rules, that holds in all eight directions.
    #[must_use]
    pub fn avoid(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Generator {
        let form = self.solver.dictionary().normal_form();
        let words = words.into_iter().map(|word| form.phrase(word.as_ref()));
        // No board spells the others.
        let spellable = |word: &String| letters::is_word(word) && !letters::is_too_long(word);
        self.lists.avoided.extend(words.filter(spellable));
        Generator { recipe: Arc::default(), ..self }
    }

    /// The seed's board with this number. Boards can be made in any order, by clones on any thread.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Unmet`](crate::ErrorKind::Unmet) if a few seconds' work finds no board that
    /// meets the conditions; other kinds if the settings are malformed or a search reaches its
    /// step limit.
    pub fn board(&mut self, number: u64) -> Result<Board> {
        self.check()?;
        let recipe =
            self.recipe.get_or_init(|| Recipe::new(&self.solver, self.dice.as_ref(), &self.lists));
        let mut random = Random::new(self.seed, number);
        let (mut bed, mut shelter) = self.first_bed(recipe, &mut random)?;
        let size = bed.size;
        let avoided = recipe.avoided.as_ref();
        let mut critic =
            Critic::new(&mut self.solver, self.counts.clone(), size, avoided.is_some());
        for roll in 0.. {
            critic.solver.check_stop()?;
            let mut draft = Draft::roll(&recipe.supply, size, bed.pieces(), &mut random);
            let is_clear = avoided.is_none_or(|avoided| {
                avoided.clear(&mut draft, &shelter, &mut random, &mut critic.effort)
            });
            let verdict = if !is_clear {
                critic.reject()
            } else if roll < ROLLS {
                critic.weigh(&draft)
            } else {
                anneal(&mut draft, &mut random, |draft| match avoided {
                    Some(words) if words.is_on(draft, &shelter, &mut critic.effort) => {
                        critic.reject()
                    }
                    _ => critic.weigh(draft),
                })
            };
            if let ControlFlow::Break(outcome) = verdict {
                return outcome;
            }
            // Words that fitted once may not on a later try. The earlier places then serve again.
            match recipe.sow(size, Patience::Short, &mut random) {
                Ok(sown) => (bed, shelter) = sown,
                Err(_) if avoided.is_some() => critic.effort.spend(Patience::Short.effort()),
                Err(_) => {}
            }
        }
        unreachable!("the critic ends the search when its effort runs out")
    }

    /// Lays the words for the first time, which settles a word search's size.
    fn first_bed<'r>(&self, recipe: &'r Recipe, random: &mut Random) -> Result<(Bed<'r>, Shelter)> {
        let given = self.given_size()?;
        let (None, Some(mut side)) = (given, recipe.fitting_side()) else {
            let size = given.unwrap_or(Size::square(USUAL_SIDE));
            return recipe.sow(size, Patience::Long, random);
        };
        const GROWTHS: usize = 4;
        for _ in 0..GROWTHS {
            if let Ok(sown) = recipe.sow(Size::new(side, side)?, Patience::Short, random) {
                return Ok(sown);
            }
            side += side.div_ceil(10);
        }
        recipe.sow(Size::new(side, side)?, Patience::Long, random)
    }

    /// The size that was set, or that the dice fill.
    fn given_size(&self) -> Result<Option<Size>> {
        self.dice.as_ref().map_or(Ok(self.size), |dice| dice.tray(self.size).map(Some))
    }

    /// Refuses what no amount of searching can meet.
    fn check(&self) -> Result<()> {
        let dictionary = self.solver.dictionary();
        self.given_size()?;
        for word in self.lists.contained.iter().chain(&self.lists.listed) {
            dictionary.normal_form().word(word)?;
        }
        for word in &self.lists.contained {
            let name = quoted(word);
            if !dictionary.contains(word) {
                return Err(Error::unmet(format!("{name} is not in the dictionary")));
            } else if letters::count(word) < self.solver.rules().min_len {
                return Err(Error::unmet(format!(
                    "{name} is too short to count under these rules"
                )));
            }
        }
        let (least, most) = self.counts.clone().into_inner();
        if least > most {
            Err(Error::unmet(format!("no board has at least {least} words and at most {most}")))
        } else if least > dictionary.len() {
            let words = dictionary.len();
            Err(Error::unmet(format!("no board has {least} words: the dictionary has {words}")))
        } else {
            Ok(())
        }
    }
}

impl std::fmt::Debug for Generator {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Generator").field("seed", &self.seed).finish_non_exhaustive()
    }
}
