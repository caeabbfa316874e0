use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

const CLASSES: [&str; 6] = ["bit", "byte", "kilo", "mega", "giga", "epic"];

/// One of the 25 servers of the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct RaidaId(u8);

impl RaidaId {
    pub const COUNT: usize = 25;
    /// Where senders leave a Tell first.
    pub const FIRST_BEACON: Self = Self(11);
    /// Where they leave it when the first fails for them.
    pub const SECOND_BEACON: Self = Self(14);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for RaidaId {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        (usize::from(number) < Self::COUNT).then_some(Self(number)).ok_or("a RAIDA id runs from 0 to 24")
    }
}

impl fmt::Display for RaidaId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "RAIDA {}", self.0)
    }
}

/// A coin, and so a mailbox. A sender may claim any two numbers, so not every value is a mailbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    pub denomination: i8,
    pub serial: u32,
}

impl Address {
    pub fn is_mailbox(self) -> bool {
        self.class().is_some()
    }

    fn class(self) -> Option<&'static str> {
        let class = CLASSES.get(usize::try_from(self.denomination).ok()?)?;
        (1..=0xFF_FFFF).contains(&self.serial).then_some(class)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(class) = self.class() else {
            return write!(f, "coin {}/{}", self.denomination, self.serial);
        };
        let digits = self.serial.to_be_bytes().into_iter().skip_while(|&digit| digit == 0);
        write!(f, "{}@{class}", digits.map(|digit| digit.to_string()).collect::<Vec<_>>().join("."))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a QMail address. Write it as QMail shows it, such as 51.254@bit")]
pub struct NotAnAddress(String);

impl FromStr for Address {
    type Err = NotAnAddress;

    fn from_str(typed: &str) -> Result<Self, NotAnAddress> {
        parse(typed.trim()).ok_or_else(|| NotAnAddress(typed.chars().take(60).collect()))
    }
}

fn parse(text: &str) -> Option<Address> {
    let byte = |group: &str| group.parse::<u8>().ok().filter(|_| !group.starts_with('+'));
    let (digits, class) = match text.split_once('@') {
        Some((digits, name)) => (digits, CLASSES.iter().position(|class| class.eq_ignore_ascii_case(name))?),
        None => {
            let (digits, class) = text.rsplit_once('.')?;
            (digits, usize::from(byte(class)?))
        }
    };
    if digits.split('.').nth(3).is_some() {
        return None;
    }
    let serial = digits.split('.').try_fold(0, |serial, group| Some(serial << 8 | u32::from(byte(group)?)))?;
    Some(Address { denomination: i8::try_from(class).ok()?, serial }).filter(|address| address.is_mailbox())
}

impl TryFrom<String> for Address {
    type Error = NotAnAddress;

    fn try_from(text: String) -> Result<Self, NotAnAddress> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}
