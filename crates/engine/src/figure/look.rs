//! The proportions and colours of every board and table. The build writes them out for the page,
//! so that its canvas and the pictures cannot disagree.

macro_rules! lengths {
    ($(#[doc = $about:literal] $name:ident = $value:literal;)*) => {
        $(#[doc = $about] pub const $name: f64 = $value;)*

        /// Each length with its name, in dials' cells.
        pub const LENGTHS: &[(&str, f64)] = &[$((stringify!($name), $name)),*];
    };
}

lengths! {
    /// The room around the dials, where a chain is seen to leave.
    MARGIN = 0.22;
    /// The radius of a face.
    RADIUS = 0.42;
    /// The width of a face's outline.
    RIM = 0.014;
    /// The same while it turns.
    TURNING_RIM = 0.055;
    /// Where a tick begins, from the hub.
    TICK_FROM = 0.355;
    /// Where it ends.
    TICK_TO = 0.385;
    /// Its width.
    TICK_WIDTH = 0.018;
    /// The radius of the hub.
    HUB = 0.022;
    /// From the hub to a needle's tip.
    NEEDLE_TIP = 0.335;
    /// From the hub to the base of its head.
    NEEDLE_NECK = 0.115;
    /// From the hub back to the centre of its round tail.
    NEEDLE_TAIL = 0.19;
    /// Half the width of its head.
    NEEDLE_HEAD = 0.125;
    /// Half the width of its shaft.
    NEEDLE_SHAFT = 0.046;
    /// How many times as wide a needle is on a board in miniature.
    MINIATURE_NEEDLE = 1.6;
    /// From the hub to the tip of a goal's mark.
    MARK_TIP = 0.56;
    /// From the hub to its base.
    MARK_BASE = 0.335;
    /// Half its width.
    MARK_HALF = 0.16;
    /// The radius of the ring that counts a dial's turns.
    RING = 0.475;
    /// Its width.
    RING_WIDTH = 0.06;
    /// The width of a link in a chain.
    TRAIL_WIDTH = 0.2;
    /// The width of a link in a tree or a cycle.
    LINK_WIDTH = 0.3;
    /// From the hub to where a link leaves the board.
    EXIT_BASE = 0.55;
    /// From the hub to the tip of the arrow there.
    EXIT_TIP = 0.71;
    /// Half that arrow's width.
    EXIT_HALF = 0.19;
    /// The radius of a badge that is read from across a room.
    BADGE = 0.19;
    /// From the hub to a badge's top and right edges.
    BADGE_CORNER = 0.46;
}

macro_rules! colours {
    ($($name:ident $light:literal $dark:literal;)*) => {
        /// A colour's part in a picture.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs)]
        pub enum Role { $($name,)* }

        /// Each role with its name, and its light and dark colours as `0xRRGGBB`.
        pub const COLOURS: &[(Role, &str, [u32; 2])] =
            &[$((Role::$name, stringify!($name), [$light, $dark]),)*];

        #[doc(hidden)]
        #[allow(dead_code)]
        pub const ROLE_TYPE: &str =
            concat!("export type Role = Lowercase<", $("| '", stringify!($name), "'",)* ">;");
    };
}

colours! {
    Paper 0xf6f2ea 0x171c23;
    Card 0xffffff 0x232a34;
    Ink 0x1d2733 0xf1ece1;
    Muted 0x59626c 0xa7b0ba;
    Line 0xcbc3b2 0x4a5462;
    Track 0xe5ddcc 0x323a46;
    Hot 0xdc4226 0xff7654;
    Accent 0x14665c 0x6ed3c0;
    Tint 0xbfe0d9 0x1f4f4a;
    Gold 0xf5b82e 0xd9a020;
    Tree 0x6fbfb0 0x2a8577;
    Cycle 0xf39a85 0xb5462c;
    Up 0xffffff 0x272f3a;
    Right 0xfbe7c0 0x5a4622;
    Down 0xd2e9e2 0x1e4b46;
    Left 0xdcdef7 0x3d3f72;
}
