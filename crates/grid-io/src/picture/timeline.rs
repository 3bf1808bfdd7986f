//! From ticks to frames, and from frames to CSS.
//!
//! Everything that comes and goes at the same frames shares one group and one animation, so their
//! number depends on the frames, which are few, and not on the cells.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Range;

use super::glyph::{Point, Shape, round};

const MOST_FRAMES: u64 = 200;
const SECONDS_BEFORE: f64 = 1.0;
const SECONDS_AFTER: f64 = 5.0;
const MOST_SECONDS_PLAYING: f64 = 20.0;
const MOST_SECONDS_A_FRAME: f64 = 0.7;

#[derive(Clone, Copy, Debug)]
pub(super) struct Timeline {
    duration: u64,
    last_frame: u64,
}

/// Elements that wait to be written, in the order of their layers.
pub(super) struct Stage {
    timeline: Timeline,
    groups: BTreeMap<Group, String>,
    /// For each mover, where it is in each frame.
    movers: Vec<Vec<Point>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Group {
    layer: Shape,
    mover: Option<Mover>,
    span: Span,
}

/// Something that changes its place from frame to frame.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Mover(usize);

/// The frames in which something shows: `from` is the first, `until` the first without it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Span {
    from: u64,
    until: Option<u64>,
}

impl Span {
    const ALWAYS: Self = Self { from: 0, until: None };

    pub(super) fn reaches_the_end(self) -> bool {
        self.until.is_none()
    }

    fn class(self) -> String {
        let until = self.until.map_or(String::new(), |until| format!("-{until}"));
        format!("f{}{until}", self.from)
    }
}

impl Timeline {
    pub(super) fn new(duration: u64, is_animated: bool) -> Self {
        Self { duration, last_frame: if is_animated { duration.min(MOST_FRAMES) } else { 0 } }
    }

    /// The tick that each frame shows. The last is the duration.
    pub(super) fn ticks(self) -> impl Iterator<Item = u64> {
        (0..self.last_frame)
            .map(move |frame| frame * self.duration / self.last_frame)
            .chain([self.duration])
    }

    pub(super) fn span(self, ticks: &Range<u64>) -> Span {
        let frame =
            |tick: u64| (tick.min(self.duration) * self.last_frame).div_ceil(self.duration.max(1));
        Span {
            from: frame(ticks.start),
            until: (ticks.end <= self.duration).then(|| frame(ticks.end)),
        }
    }

    pub(super) fn stage(self) -> Stage {
        Stage { timeline: self, groups: BTreeMap::new(), movers: Vec::new() }
    }

    fn seconds_playing(self) -> f64 {
        (self.last_frame as f64 * MOST_SECONDS_A_FRAME).min(MOST_SECONDS_PLAYING)
    }

    fn seconds(self) -> f64 {
        round(SECONDS_BEFORE + self.seconds_playing() + SECONDS_AFTER)
    }

    fn percent(self, frame: u64) -> f64 {
        let played = self.seconds_playing() * frame as f64 / self.last_frame as f64;
        round(100.0 * (SECONDS_BEFORE + played) / self.seconds())
    }
}

impl Stage {
    pub(super) fn add(&mut self, layer: Shape, mover: Option<Mover>, span: Span, svg: &str) {
        if span.until != Some(span.from) {
            let group = self.groups.entry(Group { layer, mover, span }).or_default();
            group.extend([svg, "\n"]);
        }
    }

    /// What is added for the returned mover is drawn around the origin, and carried along.
    pub(super) fn mover(&mut self, point_at: impl Fn(u64) -> Point) -> Mover {
        self.movers.push(self.timeline.ticks().map(point_at).collect());
        Mover(self.movers.len() - 1)
    }

    fn write_group(&self, f: &mut fmt::Formatter, group: Group, svg: &str) -> fmt::Result {
        let mut svg = svg.to_owned();
        if let Some(Mover(index)) = group.mover
            && let Some(Point { x, y }) = self.movers[index].last()
        {
            svg = format!("<g class=\"m{index}\" transform=\"translate({x} {y})\">\n{svg}</g>\n");
        }
        if group.span == Span::ALWAYS {
            return write!(f, "{svg}");
        }
        let hidden = if group.span.reaches_the_end() { "" } else { r#" opacity="0""# };
        writeln!(f, "<g class=\"{}\"{hidden}>\n{svg}</g>", group.span.class())
    }

    fn write_style(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let timeline = self.timeline;
        let animation = |class: &str, keyframes: String| {
            let rule = format!("animation:{class} {}s step-end infinite", timeline.seconds());
            format!(".{class}{{{rule}}} @keyframes {class}{{{keyframes}}}")
        };
        writeln!(f, "<style>@media (prefers-reduced-motion: no-preference) {{")?;

        let spans: BTreeSet<Span> = self.groups.keys().map(|group| group.span).collect();
        for span in spans.into_iter().filter(|&span| span != Span::ALWAYS) {
            let mut keyframes = match span.from {
                0 => "0%{opacity:1}".to_owned(),
                from => format!("0%{{opacity:0}}{}%{{opacity:1}}", timeline.percent(from)),
            };
            if let Some(until) = span.until {
                keyframes += &format!("{}%{{opacity:0}}", timeline.percent(until));
            }
            writeln!(f, "{}", animation(&span.class(), keyframes))?;
        }

        for (index, points) in self.movers.iter().enumerate() {
            let keyframes = (0..).zip(points).map(|(frame, Point { x, y })| {
                let also = if frame == 0 { "0%," } else { "" };
                format!("{also}{}%{{transform:translate({x}px,{y}px)}}", timeline.percent(frame))
            });
            writeln!(f, "{}", animation(&format!("m{index}"), keyframes.collect()))?;
        }
        writeln!(f, "}}</style>")
    }
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.groups.iter().try_for_each(|(&group, svg)| self.write_group(f, group, svg))?;
        if self.timeline.last_frame > 0 { self.write_style(f) } else { Ok(()) }
    }
}
