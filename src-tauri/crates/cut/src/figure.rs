//! The silhouettes that are hidden among a wooden puzzle's pieces.

use parlor_common::BuiltIn;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export, export_to = "jigsaw/")]
pub enum Figure {
    Anchor,
    Apple,
    Balloon,
    Bell,
    Bird,
    Butterfly,
    Cactus,
    Camel,
    Car,
    Cat,
    Crab,
    Crown,
    Dinosaur,
    Dog,
    Dolphin,
    Duck,
    Elephant,
    Fir,
    Fish,
    Flower,
    Giraffe,
    Heart,
    Horse,
    House,
    Key,
    Leaf,
    Moon,
    Mushroom,
    Octopus,
    Owl,
    Pig,
    Plane,
    Rabbit,
    Rocket,
    Rooster,
    Sailboat,
    Seahorse,
    Snail,
    Snowman,
    Squirrel,
    Star,
    Teapot,
    Turtle,
    Umbrella,
    Whale,
}

#[rustfmt::skip]
impl Figure {
    pub const ALL: [Self; 45] = { use Figure::*; [
        Anchor, Apple, Balloon, Bell, Bird, Butterfly, Cactus, Camel, Car, Cat, Crab, Crown,
        Dinosaur, Dog, Dolphin, Duck, Elephant, Fir, Fish, Flower, Giraffe, Heart, Horse, House,
        Key, Leaf, Moon, Mushroom, Octopus, Owl, Pig, Plane, Rabbit, Rocket, Rooster, Sailboat,
        Seahorse, Snail, Snowman, Squirrel, Star, Teapot, Turtle, Umbrella, Whale,
    ] };

    /// Those that a cut of this picture chooses from. A photo may have any.
    pub fn suited_to(subject: Option<BuiltIn>) -> &'static [Self] {
        use Figure::*;
        match subject {
            None => &Self::ALL,
            Some(BuiltIn::Reef | BuiltIn::Octopus | BuiltIn::Whale) =>
                &[Anchor, Crab, Dolphin, Fish, Octopus, Sailboat, Seahorse, Star, Turtle, Whale],
            Some(BuiltIn::Harbour | BuiltIn::Lighthouse) =>
                &[Anchor, Bell, Bird, Cat, Crab, Dolphin, Fish, House, Sailboat, Seahorse, Star, Whale],
            Some(BuiltIn::FlowerMarket | BuiltIn::Herbarium) =>
                &[Apple, Bird, Butterfly, Cactus, Cat, Flower, Heart, Leaf, Mushroom, Rabbit, Snail, Umbrella],
            Some(BuiltIn::KoiPond | BuiltIn::Cranes) =>
                &[Bird, Butterfly, Duck, Fish, Flower, Leaf, Moon, Snail, Turtle, Umbrella],
            Some(BuiltIn::AutumnWood) =>
                &[Apple, Bird, Butterfly, Fir, Leaf, Moon, Mushroom, Owl, Rabbit, Snail, Squirrel],
            Some(BuiltIn::Farm | BuiltIn::Rooster) =>
                &[Apple, Bird, Cat, Dog, Duck, Flower, Horse, House, Pig, Rabbit, Rooster],
            Some(BuiltIn::Jungle) =>
                &[Bird, Butterfly, Dinosaur, Elephant, Flower, Giraffe, Leaf, Mushroom, Snail, Turtle],
            Some(BuiltIn::Canyon) =>
                &[Balloon, Bird, Cactus, Camel, Dinosaur, Horse, Moon, Owl, Rabbit, Star, Turtle],
            Some(BuiltIn::Balloons) =>
                &[Balloon, Bird, Butterfly, Fir, House, Moon, Plane, Rocket, Star, Umbrella],
            Some(BuiltIn::Rocket) =>
                &[Balloon, Bird, Dog, Moon, Owl, Plane, Rocket, Star],
            Some(BuiltIn::CanalTown) =>
                &[Bell, Bird, Car, Cat, Dog, Duck, Flower, House, Key, Sailboat, Umbrella],
            Some(BuiltIn::WinterVillage) =>
                &[Bell, Bird, Dog, Fir, Horse, House, Moon, Owl, Rabbit, Snowman, Squirrel, Star],
            Some(BuiltIn::Lanterns) =>
                &[Bell, Bird, Butterfly, Cat, Fish, Flower, Moon, Rabbit, Star, Teapot, Umbrella],
            Some(BuiltIn::StainedGlass) =>
                &[Bell, Bird, Butterfly, Crown, Fish, Flower, Heart, Key, Leaf, Moon, Star],
            Some(BuiltIn::Quilt | BuiltIn::Bookshelves) =>
                &[Apple, Bird, Cat, Crown, Dog, Flower, Heart, House, Key, Owl, Star, Teapot],
            Some(BuiltIn::Clockwork) =>
                &[Balloon, Bell, Bird, Car, Crown, Key, Moon, Owl, Plane, Rooster, Star],
            Some(BuiltIn::OldMap) =>
                &[Anchor, Balloon, Camel, Crown, Dolphin, Elephant, Giraffe, Key, Octopus, Sailboat, Star, Whale],
        }
    }
}
