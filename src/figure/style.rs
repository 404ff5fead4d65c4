//! The one table from roles to styles, for the page, the canvas, SVG and TikZ.

use std::fmt::Write;

macro_rules! inks {
    ($($ink:ident $name:literal $light:literal $dark:literal,)*) => {
        /// A colour of the palette. The page has each as a CSS variable.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Ink {
            $($ink,)*
        }

        const INKS: &[(&str, u32, u32)] = &[$(($name, $light, $dark),)*];
    };
}

inks! {
    Text "text" 0x16202c 0xe9eef4,
    Muted "muted" 0x4d5866 0xaab5c3,
    Line "line" 0x7b8594 0x7f8b9b,
    Faint "faint" 0xc6ccd5 0x3b4654,
    Mist "mist" 0xe9ecf0 0x252e3a,
    Ground "ground" 0xf4f5f7 0x0e1319,
    Paper "paper" 0xffffff 0x171e27,
    Accent "accent" 0x0b62a4 0x74b9f2,
    Wash "wash" 0xa6cbed 0x2f5d87,
    Tint "tint" 0xdcebf8 0x1b3650,
    Bad "bad" 0xbb3e0b 0xff9a6e,
    Blush "blush" 0xfde8dd 0x46261a,
    Good "good" 0x0d734a 0x62d6a3,
    Mint "mint" 0xdcf3e7 0x163a2d,
    Violet "violet" 0x7a3fb0 0xc9a0f5,
    Gold "gold" 0xe69f00 0xe69f00,
    GoldFace "goldface" 0xf8cb52 0xf8cb52,
    GoldRim "goldrim" 0x835800 0x6b4800,
    Light "light" 0xffee9c 0x574708,
    Bronze "bronze" 0x835800 0xf0be45,
    Silver "silver" 0xd3d8e0 0xaab3c0,
    SilverFace "silverface" 0xeceff3 0xd3d8e0,
    Stamp "stamp" 0x16202c 0x16202c,
}

impl Ink {
    pub fn name(self) -> &'static str {
        INKS[self as usize].0
    }

    /// As 0xRRGGBB.
    pub fn rgb(self, dark: bool) -> u32 {
        if dark { INKS[self as usize].2 } else { INKS[self as usize].1 }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub fill: Option<Ink>,
    /// With its width.
    pub stroke: Option<(Ink, f32)>,
    /// Lengths on and off.
    pub dash: Option<(f32, f32)>,
    pub mono: bool,
    pub bold: bool,
}

impl Style {
    const NONE: Style = Style { fill: None, stroke: None, dash: None, mono: false, bold: false };

    const fn edged(self, ink: Ink, width: f32) -> Self {
        Style { stroke: Some((ink, width)), ..self }
    }

    const fn dashed(self, on: f32, off: f32) -> Self {
        Style { dash: Some((on, off)), ..self }
    }

    const fn mono(self) -> Self {
        Style { mono: true, ..self }
    }

    const fn bold(self) -> Self {
        Style { bold: true, ..self }
    }

    /// As SVG presentation attributes, which are also CSS properties.
    pub fn properties(self, colour: impl Fn(Ink) -> String) -> Vec<(&'static str, String)> {
        let mut properties = vec![("fill", self.fill.map_or("none".into(), &colour))];
        if let Some((ink, width)) = self.stroke {
            properties.extend([("stroke", colour(ink)), ("stroke-width", super::write::number(width))]);
        }
        let pair = |(on, off)| [on, off].map(super::write::number).join(" ");
        properties.extend(self.dash.map(|dash| ("stroke-dasharray", pair(dash))));
        properties.extend(self.mono.then(|| ("font-family", MONO.into())));
        properties.extend(self.bold.then(|| ("font-weight", "700".into())));
        properties
    }
}

pub const SANS: &str = "'Unseen Sans', Inter, 'Helvetica Neue', Arial, 'Unseen Math', sans-serif";
pub const MONO: &str = "'Unseen Mono', 'JetBrains Mono', 'DejaVu Sans Mono', Menlo, Consolas, monospace";

const fn fill(ink: Ink) -> Style {
    Style { fill: Some(ink), ..Style::NONE }
}

const fn line(ink: Ink, width: f32) -> Style {
    Style::NONE.edged(ink, width)
}

macro_rules! roles {
    ($($role:ident = $style:expr,)*) => {
        /// What a shape means. Layout chooses roles; only this table knows colours.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role {
            $($role,)*
        }

        const ROLES: &[(&str, Style)] = {
            use Ink::*;
            &[$((stringify!($role), $style),)*]
        };
    };
}

roles! {
    // Text.
    Label = fill(Text),
    Strong = fill(Text).bold(),
    Note = fill(Muted),
    Code = fill(Text).mono(),
    CodeMuted = fill(Muted).mono(),
    CodeReversed = fill(Paper).mono(),
    CodeStamped = fill(Stamp).mono(),
    Reversed = fill(Paper).bold(),
    Stamped = fill(Stamp).bold(),
    AccentText = fill(Accent).bold(),
    BadText = fill(Bad).bold(),
    GoodText = fill(Good).bold(),
    GoldText = fill(Bronze).bold(),
    VioletText = fill(Violet).bold(),

    // Words: round inside L, square outside it, solid once marked.
    Marked = fill(Accent).edged(Accent, 1.3),
    Unmarked = fill(Tint).edged(Accent, 1.3),
    Outside = fill(Paper).edged(Line, 1.2).dashed(3.0, 3.0),
    Maxterm = fill(Paper).edged(Text, 2.0),
    Unknown = fill(Mist).edged(Line, 1.2),
    Edge = line(Faint, 1.0),
    MarkedEdge = line(Accent, 1.8),
    PointedEdge = line(Text, 1.5),
    Reason = line(Good, 4.0),
    Support = line(Good, 2.0).dashed(5.0, 4.0),
    Objection = line(Bad, 2.0).dashed(5.0, 4.0),
    BadRing = line(Bad, 3.0),
    BadStroke = line(Bad, 2.0),
    GoodRing = line(Good, 3.0),
    PlainRing = line(Text, 3.0),
    Halo = line(Paper, 6.0),
    Pointed = line(Violet, 3.0),
    Sign = line(Paper, 2.0),

    // Areas.
    PaperFill = fill(Paper),
    GroundFill = fill(Ground),
    MistFill = fill(Mist),
    FaintFill = fill(Faint),
    TintFill = fill(Tint),
    WashFill = fill(Wash),
    AccentFill = fill(Accent),
    TextFill = fill(Text),
    BadFill = fill(Bad),
    BlushFill = fill(Blush),
    GoodFill = fill(Good),
    MintFill = fill(Mint),
    GoldFill = fill(Gold),
    VioletFill = fill(Violet),
    Glow = fill(Light).edged(Gold, 1.5),
    Invisible = Style::NONE,

    // Coins.
    GoldSide = fill(Gold).edged(GoldRim, 1.2),
    GoldTop = fill(GoldFace).edged(GoldRim, 1.2),
    SilverSide = fill(Silver).edged(Line, 1.2),
    SilverTop = fill(SilverFace).edged(Line, 1.2),
    Ghost = fill(Paper).edged(Line, 1.2).dashed(3.0, 3.0),

    // Charts. Each series has its own dash as well as its colour.
    Axis = line(Line, 1.0),
    Grid = line(Mist, 1.0),
    Bound = line(Line, 1.5).dashed(6.0, 5.0),
    Band = line(Faint, 9.0),
    AccentLine = line(Accent, 3.0),
    BadLine = line(Bad, 2.5).dashed(9.0, 5.0),
    GoodLine = line(Good, 2.5).dashed(1.0, 5.0),
    VioletLine = line(Violet, 2.5).dashed(4.0, 5.0),
    GoldLine = line(Bronze, 2.5).dashed(14.0, 5.0),
    DottedLine = line(Muted, 4.0).dashed(0.5, 10.0),
    HeavyLine = line(Gold, 5.0),
    TextLine = line(Text, 1.5),
}

impl Role {
    /// Its CSS class, and its TikZ style.
    pub fn name(self) -> &'static str {
        ROLES[self as usize].0
    }

    pub fn style(self) -> Style {
        ROLES[self as usize].1
    }

    /// Every role's fill, in order.
    pub fn fills() -> impl Iterator<Item = Option<Ink>> {
        ROLES.iter().map(|role| role.1.fill)
    }
}

/// The palette in both themes, and a class for each role. A handout is always light.
pub fn stylesheet() -> String {
    let mut css = String::new();
    for (selector, dark) in [(":root, #handout", false), (":root[data-theme=dark]", true)] {
        let variable = |ink: &(&str, u32, u32)| format!("--{}:#{:06x};", ink.0, if dark { ink.2 } else { ink.1 });
        let _ = write!(css, "{selector}{{{}}}", INKS.iter().map(variable).collect::<String>());
    }
    for (name, style) in ROLES {
        let properties = style.properties(|ink| format!("var(--{})", ink.name()));
        let _ =
            write!(css, ".{name}{{{}}}", properties.iter().map(|p| format!("{}:{};", p.0, p.1)).collect::<String>());
    }
    css
}
