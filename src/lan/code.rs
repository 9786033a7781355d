//! The code of an invitation, such as `7K2M-Q4XD-90BH`: where the host is, a secret and a check digit.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::str::FromStr;

use pavilion_core::text::normalise;

use crate::address;

/// Crockford's base 32, which has no I, L, O or U.
const DIGITS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 12;
const SECRET_BITS: u32 = 25;
const PORT_BITS: u32 = 5;
/// Below the ports that Linux hands to outgoing connections.
const FIRST_PORT: u16 = 28470;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    host: SocketAddrV4,
    /// All but the check digit: the secret, the port and the address.
    bits: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadCode {
    TooShort,
    TooLong,
    Mistyped,
}

impl Code {
    /// A new code with a port that is free at `address`, if that is private and this computer's.
    pub fn generate(address: Ipv4Addr) -> Option<Self> {
        let (number, ports) = (u64::from(address::number(address)?), 1 << PORT_BITS);
        let (secret, start) =
            (rand::random_range(0..1 << SECRET_BITS), rand::random_range(0..ports));
        let codes = (start..start + ports).filter_map(|port: u64| {
            Self::of(((secret << PORT_BITS | (port % ports)) << SECRET_BITS) | number)
        });
        codes.into_iter().find(|code| TcpListener::bind(code.host).is_ok())
    }

    fn of(bits: u64) -> Option<Self> {
        let address = address::numbered((bits % (1 << SECRET_BITS)) as u32)?;
        let port = FIRST_PORT + ((bits >> SECRET_BITS) % (1 << PORT_BITS)) as u16;
        Some(Self { host: SocketAddrV4::new(address, port), bits })
    }

    pub fn host(self) -> SocketAddrV4 {
        self.host
    }
}

/// The digits as a polynomial over GF(32), at x. That catches any one wrong digit and any two swapped.
fn checksum(digits: impl IntoIterator<Item = u8>) -> u8 {
    digits
        .into_iter()
        .fold(0, |sum, digit| (sum << 1) ^ if sum < 16 { 0 } else { 0b10_0101 } ^ digit)
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits: Vec<u8> =
            (0..LENGTH - 1).rev().map(|place| (self.bits >> (5 * place)) as u8 % 32).collect();
        digits.push(checksum(digits.iter().copied().chain([0])));
        let group = |digits: &[u8]| -> String {
            digits.iter().map(|&digit| char::from(DIGITS[usize::from(digit)])).collect()
        };
        formatter.write_str(&digits.chunks(4).map(group).collect::<Vec<_>>().join("-"))
    }
}

impl FromStr for Code {
    type Err = BadCode;

    /// Case, width, spaces and dashes do not matter, and O, I and L are read as 0, 1 and 1.
    fn from_str(text: &str) -> Result<Self, BadCode> {
        let digit = |character: char| {
            let plain = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            DIGITS.iter().position(|&it| char::from(it) == plain).map(|place| place as u8)
        };
        let text = normalise(text);
        let digits = text.chars().filter(|character| character.is_alphanumeric()).map(digit);
        let digits: Vec<u8> = digits.collect::<Option<_>>().ok_or(BadCode::Mistyped)?;
        match digits.len() {
            ..LENGTH => Err(BadCode::TooShort),
            LENGTH if checksum(digits.iter().copied()) == 0 => {
                let bits =
                    digits[..LENGTH - 1].iter().fold(0, |bits, &it| bits << 5 | u64::from(it));
                Self::of(bits).ok_or(BadCode::Mistyped)
            }
            LENGTH => Err(BadCode::Mistyped),
            _ => Err(BadCode::TooLong),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn naming(address: [u8; 4]) -> Code {
        let number = address::number(address.into()).unwrap();
        Code::of(0x2BAD_F00D << SECRET_BITS | u64::from(number)).unwrap()
    }

    #[test]
    fn a_code_names_any_private_address_and_no_other() {
        for address in [[192, 168, 255, 255], [10, 0, 0, 0], [172, 31, 2, 3], [127, 0, 0, 1]] {
            let typed =
                naming(address).to_string().to_lowercase().replace('0', "o").replace('-', " ");
            assert_eq!(typed.parse::<Code>().unwrap().host().ip().octets(), address);
        }
        assert_eq!(address::number([172, 32, 0, 1].into()), None);
        assert_eq!(Code::of((1 << SECRET_BITS) - 1), None);
    }

    #[test]
    fn any_wrong_digit_and_any_swap_is_caught() {
        let right = naming([192, 168, 1, 20]).to_string().replace('-', "").into_bytes();
        let is_caught = |typed: Vec<u8>| {
            typed == right || String::from_utf8(typed).unwrap().parse::<Code>().is_err()
        };
        for place in 0..LENGTH {
            for &digit in DIGITS {
                let mut typed = right.clone();
                typed[place] = digit;
                assert!(is_caught(typed));
            }
            for other in 0..place {
                let mut typed = right.clone();
                typed.swap(place, other);
                assert!(is_caught(typed));
            }
        }
    }
}
