//! Decides where the board ends. A lattice may have missed cells that merge or are hidden, and may have
//! taken in buttons or labels beside the board. So each line at its edge is compared with the cells within.

use std::collections::BTreeMap;

use super::blobs::{Blob, Blobs};
use super::colour::{self, Colour};
use super::geometry::{point, ratio};
use super::grid::{Found, Grid};
use super::lattice::{Lattice, Place, SIDES, Side, Window, on_board};
use super::patch::Patch;
use super::pixels::Sampler;
use super::ranking::ranked;

/// A place is compared with this many of the nearest known cells.
const MOST_EXAMPLES: usize = 40;

/// What speaks for a cell at a place, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    /// Something else is there, or it is outside the picture.
    Other,
    Blank,
    /// A blob of roughly a cell's size.
    Blob,
    SameSize,
    SameLook,
}

/// What a line of places is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Belonging {
    Board,
    Unclear,
    Outside,
}

pub fn settle(lattice: Lattice, blobs: &Blobs, sampler: &Sampler) -> Option<Found> {
    let core = densest(&lattice);
    let mut survey = Survey { lattice, blobs, sampler, patches: BTreeMap::new() };
    survey.refit(core);
    let core = survey.peeled(core);
    survey.refit(core);
    let window = survey.extended(core);
    if window.rows().min(window.columns()) < 2 || window.count() < 6 {
        return None;
    }
    survey.refit(window);

    let signs: Vec<Sign> = window.places().map(|place| survey.sign(place, window)).collect();
    let share =
        |wanted: fn(Sign) -> bool| signs.iter().filter(|&&sign| wanted(sign)).count() as f64 / signs.len() as f64;
    let (seen, blank) = (share(|sign| sign >= Sign::Blob), share(|sign| sign == Sign::Blank));
    let strays = survey.strays(window) as f64 / signs.len() as f64;
    let has_clear_edges = SIDES.iter().all(|&side| survey.belonging(window.beyond(side), window) == Belonging::Outside);
    let origin = on_board((window.left, window.top));
    Some(Found {
        grid: Grid::rectangle(window.rows() as usize, window.columns() as usize, survey.lattice.perspective, origin),
        support: (seen + blank / 2.0) * (1.0 - strays),
        is_sure: has_clear_edges && seen + blank >= 0.75 && strays < 0.15 && !survey.lattice.may_be_honeycomb(),
        blanks: (0..signs.len()).filter(|&cell| signs[cell] == Sign::Blank).collect(),
    })
}

/// Drops the outer lines that are under half full, the emptiest first.
fn densest(lattice: &Lattice) -> Window {
    let fullness = |line: Window| {
        line.places().filter(|place| lattice.members.contains_key(place)).count() as f64 / line.count() as f64
    };
    let mut window = lattice.window;
    while window.rows().min(window.columns()) > 1 {
        let lines = SIDES.map(|side| (fullness(window.edge(side)), side));
        match lines.into_iter().min_by(|one, other| one.0.total_cmp(&other.0)) {
            Some((fullness, side)) if fullness < 0.5 => window = window.moved(side, -1),
            _ => break,
        }
    }
    window
}

struct Survey<'a> {
    lattice: Lattice,
    blobs: &'a Blobs,
    sampler: &'a Sampler,
    patches: BTreeMap<Place, Patch>,
}

impl Survey<'_> {
    fn refit(&mut self, window: Window) {
        self.lattice.refit(window, self.blobs);
        self.patches.clear();
    }

    /// Drops the outer lines that are unlike the rest.
    fn peeled(&mut self, mut window: Window) -> Window {
        for side in SIDES {
            loop {
                let rest = window.moved(side, -1);
                // A fit that takes the line in may bend towards it.
                if rest.rows().min(rest.columns()) >= 3 {
                    self.refit(rest);
                }
                if rest.rows().min(rest.columns()) < 2 || self.belonging(window.edge(side), rest) == Belonging::Board {
                    break;
                }
                window = rest;
            }
        }
        window
    }

    fn extended(&mut self, mut window: Window) -> Window {
        loop {
            let before = window;
            for side in SIDES {
                let wider = window.moved(side, 1);
                if !wider.is_too_large() && self.belonging(window.beyond(side), window) == Belonging::Board {
                    for place in window.beyond(side).places() {
                        self.lattice.members.extend(self.lattice.blob_for(place, self.blobs).map(|blob| (place, blob)));
                    }
                    window = wider;
                }
            }
            if window == before {
                return window;
            }
        }
    }

    /// Whether a line belongs to the board that the cells in `known` are part of.
    fn belonging(&mut self, line: Window, known: Window) -> Belonging {
        let signs: Vec<Sign> = line.places().map(|place| self.sign(place, known)).collect();
        let count = |wanted: Sign| signs.iter().filter(|&&sign| sign == wanted).count();
        let (alike, blank) = (count(Sign::SameLook), count(Sign::Blank));
        let strong = alike + count(Sign::SameSize);
        let any = strong + count(Sign::Blob);
        let is_most = |count: usize| 2 * count > signs.len();
        // The tip of a diamond, or a line whose dark cells are not drawn.
        let is_sparse_line = alike > 0 && any + blank == signs.len();
        // The only lit cells may all be in this line, and be larger than the dark ones.
        let is_new_look = any == signs.len() && self.has_one_colour(known);
        // Cells with no gaps are blank too, but the background has one colour.
        let is_patchwork = any + blank == signs.len() && self.is_patchwork(line, known);
        // Buttons or labels in step with the columns: each is new, on a board whose faces repeat.
        let is_odd = alike == 0 && blank == 0 && known.count() >= 12 && self.is_new(line, known) && {
            let sides = SIDES.map(|side| (known.edge(side), known.moved(side, -1)));
            sides.into_iter().all(|(edge, rest)| !self.is_new(edge, rest)) && !self.has_one_colour(known)
        };
        if is_odd {
            if strong == signs.len() { Belonging::Unclear } else { Belonging::Outside }
        } else if is_most(strong)
            || (is_most(any) && alike > 0)
            || (any == signs.len() && strong > 0)
            || is_sparse_line
            || is_new_look
        {
            Belonging::Board
        } else if alike > 0 || is_patchwork || 3 * strong > signs.len() {
            Belonging::Unclear
        } else {
            Belonging::Outside
        }
    }

    fn sign(&mut self, place: Place, known: Window) -> Sign {
        let inner_corners = [(-0.2, -0.2), (0.2, 0.2)].map(|(x, y)| on_board(place) + point(x, y));
        if !inner_corners.iter().all(|&corner| self.sampler.contains(self.lattice.perspective.at(corner))) {
            return Sign::Other;
        }
        let examples = self.examples(place, known);
        self.sample(place);
        for &example in &examples {
            self.sample(example);
            if self.patches[&place].looks_like(&self.patches[&example]) {
                return Sign::SameLook;
            }
        }
        let perspective = &self.lattice.perspective;
        let is_centred = |blob: &Blob| {
            (blob.centre - perspective.at(on_board(place))).length() < 0.09 * perspective.pitch(on_board(place))
        };
        let here: Vec<Blob> =
            self.lattice.blobs_at(place, self.blobs).map(|(_, blob)| blob).filter(is_centred).collect();
        let has_same_size = |&&example: &&Place| {
            let mut there = self.lattice.blobs_at(example, self.blobs);
            let member = there.find(|(index, _)| *index == self.lattice.members[&example]);
            member.is_some_and(|(_, member)| here.iter().any(|blob| blob.size_ratio(&member) < 1.13))
        };
        if 5 * examples.iter().filter(has_same_size).count() > examples.len() {
            Sign::SameSize
        } else if self.lattice.blob_for(place, self.blobs).is_some() {
            Sign::Blob
        } else if self.patches[&place].is_blank() {
            Sign::Blank
        } else {
            Sign::Other
        }
    }

    /// How many places have another cell on the way to the next, as in a honeycomb or a lattice that skips lines.
    fn strays(&self, window: Window) -> usize {
        let perspective = &self.lattice.perspective;
        let has_stray = |&place: &Place| {
            let [across, down] = perspective.steps(on_board(place));
            let is_oblong = ratio(across.length(), down.length()) > 1.4;
            [(0.5, 0.0), (0.0, 0.5), (0.5, 0.5), (0.33, 0.0), (0.0, 0.33)].into_iter().any(|(x, y)| {
                let at = on_board(place) + point(x, y);
                let Some(size_ratio) = self.lattice.size_ratio_near(at, self.blobs) else { return false };
                // The gap between four discs may be as large as one of them, so there only the look counts.
                let may_be_gap = x == y && !is_oblong;
                let patch = Patch::new(self.sampler, perspective, at);
                let mut cells = self.examples(place, window).into_iter().filter_map(|cell| self.patches.get(&cell));
                (size_ratio < 1.15 && !may_be_gap) || cells.any(|cell| patch.looks_like(cell))
            })
        };
        window.moved(Side::Right, -1).moved(Side::Bottom, -1).places().filter(has_stray).count()
    }

    /// The members in `known` that are nearest to a place.
    fn examples(&self, (column, row): Place, known: Window) -> Vec<Place> {
        const REACH: i32 = 6;
        let around = Window { left: column - REACH, top: row - REACH, right: column + REACH, bottom: row + REACH };
        let is_example = |other: &Place| {
            *other != (column, row) && known.contains(*other) && self.lattice.members.contains_key(other)
        };
        let nearness = |other: &Place| -f64::from((other.0 - column).pow(2) + (other.1 - row).pow(2));
        let mut examples = ranked(around.places().filter(is_example), nearness);
        examples.truncate(MOST_EXAMPLES);
        examples
    }

    fn sample(&mut self, place: Place) -> &Patch {
        self.patches
            .entry(place)
            .or_insert_with(|| Patch::new(self.sampler, &self.lattice.perspective, on_board(place)))
    }

    /// Whether no place of a line has the face of a known cell.
    fn is_new(&mut self, line: Window, known: Window) -> bool {
        !line.places().any(|place| {
            self.sample(place);
            self.examples(place, known).into_iter().any(|example| {
                self.sample(example);
                self.patches[&place].has_same_face(&self.patches[&example])
            })
        })
    }

    /// Whether a line changes colour, and has only the colours of known cells.
    fn is_patchwork(&mut self, line: Window, known: Window) -> bool {
        let colours: Vec<Colour> = line.places().map(|place| self.sample(place).centre()).collect();
        colours.windows(2).any(|pair| colour::distance(pair[0], pair[1]) > 40.0)
            && colours
                .iter()
                .all(|&colour| known.places().any(|cell| colour::distance(self.sample(cell).centre(), colour) < 20.0))
    }

    fn has_one_colour(&mut self, window: Window) -> bool {
        let first = self.sample((window.left, window.top)).centre();
        window.places().all(|place| colour::distance(self.sample(place).centre(), first) < 40.0)
    }
}
