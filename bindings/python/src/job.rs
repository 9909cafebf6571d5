//! One call from Python: its options, the puzzles read so far, and a solver that keeps their wirings.

use flipwise::request::jobs::{self, HardestOptions, MagnetsOptions, SolveOptions};
use flipwise::request::{Arguments, Call, Input, LimitOptions, Purpose, Setup};
use flipwise::{Advice, Error, Limits, Locale, Puzzle, Solver, Table, explain};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::cells::Cells;
use crate::errors::{bad_input, refused, to_json, without_panic};
use crate::packs::{first_try_limits, solve_easy, solve_rest};
use crate::solved::{Solved, button_shape};
use crate::text::{Noted, Text, input_of};
use crate::waiting::wait_for;

#[pyclass(module = "flipwise._native")]
pub struct Job {
    setup: Setup,
    locale: Locale,
    first_try: Limits,
    progress: Option<Py<PyAny>>,
    /// The rows of the keyword `matrix`, which the buttons made from it no longer tell.
    matrix_rows: Option<usize>,
    puzzles: Vec<Puzzle>,
    table: Option<Table>,
    solver: Solver,
}

#[pymethods]
impl Job {
    /// `options` is a JSON object. Its `purpose` says what will be asked of the puzzles, which bears on reading them.
    #[new]
    fn new(options: &str, progress: Option<Py<PyAny>>, matrix_rows: Option<usize>) -> PyResult<Self> {
        let mut options = Arguments::parse(options).map_err(refused)?;
        let locale: Locale = options.take_one("locale").map_err(refused)?.unwrap_or_default();
        let checked = || {
            let limit_options: LimitOptions = options.take()?;
            let limits = limit_options.over(Limits::new())?;
            let first_try = first_try_limits(&limits, limit_options.time_limit);
            let purpose = options.take_one("purpose")?.unwrap_or_default();
            let mut setup = Setup::new(options.take()?, options.take_last()?, limits)?;
            setup.purpose = purpose;
            Ok::<_, Error>((setup, first_try))
        };
        let (setup, first_try) = without_panic(|| locale.scope(checked).map_err(refused))?;
        let (puzzles, solver) = (Vec::new(), Solver::new());
        Ok(Self { setup, locale, first_try, progress, matrix_rows, puzzles, table: None, solver })
    }

    /// The puzzles that are read and not yet solved.
    fn __len__(&self) -> usize {
        self.puzzles.len()
    }

    /// The shape in which the presses of the first puzzle are laid out.
    fn button_shape(&self) -> Vec<usize> {
        self.puzzles.first().map(button_shape).unwrap_or_default()
    }

    fn add_text(&mut self, py: Python<'_>, text: Text) -> PyResult<()> {
        let puzzles = self.read(py, Some(&text), "{}", |call| call.pack())?;
        puzzles.into_iter().try_for_each(|puzzle| self.add(puzzle))
    }

    /// One puzzle, which Python has written as JSON.
    fn add_json(&mut self, py: Python<'_>, text: Text) -> PyResult<()> {
        let puzzles = self.read(py, Some(&text), "{}", |call| call.setup.json_pack(call.reader(call.input)?))?;
        if puzzles.len() > 1 {
            return Err(bad_input("this is a list of puzzles; give one, or give the list to solve_many"));
        }
        puzzles.into_iter().try_for_each(|puzzle| self.add(puzzle))
    }

    fn add_cells(&mut self, cells: &Cells) -> PyResult<()> {
        let puzzle = without_panic(|| self.locale.scope(|| self.setup.puzzle_on(cells.board()?)).map_err(refused))?;
        self.add(puzzle)
    }

    /// The boards of a 3-D array. After an error, those before the bad one are added.
    fn add_stack(&mut self, bytes: &[u8], code: char, item_size: usize, rows: usize, columns: usize) -> PyResult<()> {
        for board in bytes.chunks((rows * columns * item_size).max(1)) {
            self.add_cells(&Cells::from_buffer(board, code, item_size, Some(columns))?)?;
        }
        Ok(())
    }

    /// Takes the puzzles that were added.
    fn solve<'py>(&mut self, py: Python<'py>, fewest: bool) -> PyResult<Bound<'py, PyList>> {
        let Self { setup, locale, first_try, progress, puzzles, solver, .. } = self;
        let options = SolveOptions { any: !fewest };
        let first_tries = || Ok(solver.within(first_try.clone(), |solver| solve_easy(solver, puzzles, options)));
        let mut reports = py.detach(|| without_panic(first_tries))?;
        let easy = reports.len();
        if easy < puzzles.len() {
            reports.extend(wait_for(py, &setup.limits, progress.as_ref(), |limits, _| {
                Ok(solver.within(limits, |solver| solve_rest(solver, &puzzles[easy..], options)))
            })?);
        }
        let locale = *locale;
        let solved = |(index, (puzzle, report))| Solved { puzzle, report, locale, is_easy: fewest && index < easy };
        PyList::new(py, puzzles.drain(..).zip(reports).enumerate().map(solved))
    }

    /// Does any job of the library on the puzzles that were added, or else on `text`. JSON goes in and out.
    fn run(&self, py: Python<'_>, name: &str, own: &str, text: Option<Text>, answer: Option<Text>) -> PyResult<String> {
        let noted = wait_for(py, &self.setup.limits, self.progress.as_ref(), |limits, _| {
            Ok(Noted::of(self.locale, |on_note| {
                let mut call = Call { answer: input_of(answer.as_ref()), ..self.call(text.as_ref(), own, on_note)? };
                call.setup.limits = limits;
                jobs::run(name, call)
            }))
        });
        noted?.warn(py)
    }

    /// The job `hardest` with its own bounds as the progress. Also gives the chart of the distribution.
    fn hardest(&self, py: Python<'_>, own: &str) -> PyResult<(String, Option<String>)> {
        let (template, distribution) = self.read(py, None, own, |mut call| {
            let HardestOptions { size, distribution } = call.options()?;
            Ok((call.template(Purpose::Shapes, size)?, distribution))
        })?;
        wait_for(py, &self.setup.limits, self.progress.as_ref(), |limits, news| {
            // The bounds of the single boards that are solved on the way would pass for those of the answer.
            let mut solver = Solver::with_limits(limits.on_progress(|_| {}));
            self.locale.scope(|| {
                let hardest = solver.hardest_watched(&template, distribution, |so_far| {
                    news.post((so_far.presses(), Some(so_far.upper_bound()), None));
                });
                let hardest = hardest.map_err(refused)?;
                Ok((to_json(&hardest)?, hardest.svg()))
            })
        })
    }

    /// Reads the table of the job `magnets`: an array, a text, or the rows among its arguments.
    fn set_table(&mut self, py: Python<'_>, cells: Option<&Cells>, text: Option<Text>, own: &str) -> PyResult<()> {
        self.table = Some(match cells {
            Some(cells) => cells.table()?,
            None => self.read(py, text.as_ref(), own, |mut call| call.options::<MagnetsOptions>()?.read(&call))?,
        });
        Ok(())
    }

    /// The settled table as JSON, and the table as it began if it is small enough to draw.
    fn settle(&self, py: Python<'_>) -> PyResult<(String, Option<String>)> {
        let table = self.table();
        let (rows, columns) = table.size();
        let start = || (rows.max(columns) <= MOST_DRAWN_SIDE).then(|| table.to_string());
        py.detach(|| without_panic(|| Ok((to_json(&table.settle())?, start()))))
    }

    fn table_svg(&self, name: Option<String>) -> PyResult<String> {
        without_panic(|| explain::table_svg(&self.table().clone().named(name)).map_err(refused))
    }
}

/// As far as the library draws.
const MOST_DRAWN_SIDE: usize = 256;

impl Job {
    fn add(&mut self, puzzle: Puzzle) -> PyResult<()> {
        let cells = puzzle.start().cell_count();
        if let Some(rows) = self.matrix_rows.filter(|&rows| rows != cells) {
            return Err(bad_input(format!("matrix needs a row for each of the {cells} cells, but has {rows}")));
        }
        self.puzzles.push(puzzle);
        Ok(())
    }

    fn table(&self) -> &Table {
        self.table.as_ref().expect("the table is set first")
    }

    /// A call on `text`, or else on the puzzles that were added. `own` is a JSON object of the job's own options.
    fn call<'a>(&'a self, text: Option<&'a Text>, own: &str, on_note: &'a dyn Fn(&Advice)) -> Result<Call<'a>, Error> {
        let has_puzzles = text.is_none() && !self.puzzles.is_empty();
        let input = if has_puzzles { Input::Puzzles(&self.puzzles) } else { input_of(text) };
        Ok(Call { setup: self.setup.clone(), input, answer: Input::None, arguments: Arguments::parse(own)?, on_note })
    }

    /// Reads without the GIL.
    fn read<T: Send>(
        &self,
        py: Python<'_>,
        text: Option<&Text>,
        own: &str,
        take: impl FnOnce(Call) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        py.detach(|| Noted::of(self.locale, |on_note| Ok(take(self.call(text, own, on_note)?)?))).warn(py)
    }
}
