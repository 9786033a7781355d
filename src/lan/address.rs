//! The addresses that a game may use.

use std::net::Ipv4Addr;

/// The first address of each private range, and the bits that tell its addresses apart. Home
/// networks come first, since this is also the order in which a host prefers them.
const RANGES: [(Ipv4Addr, u32); 6] = [
    (Ipv4Addr::new(192, 168, 0, 0), 16),
    (Ipv4Addr::new(10, 0, 0, 0), 24),
    (Ipv4Addr::new(172, 16, 0, 0), 20),
    (Ipv4Addr::new(100, 64, 0, 0), 22),
    (Ipv4Addr::new(169, 254, 0, 0), 16),
    (Ipv4Addr::LOCALHOST, 0),
];

/// Interfaces of containers, virtual machines and tunnels, where a friend is least likely to be.
const VIRTUAL: [&str; 12] = [
    "docker",
    "podman",
    "br-",
    "virbr",
    "lxc",
    "lxd",
    "vbox",
    "vmnet",
    "tun",
    "tap",
    "wg",
    "tailscale",
];

/// How far this program may reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    PrivateNetworks,
    Loopback,
}

impl Scope {
    /// `PAVILION_NETWORK=loopback` keeps games within this computer.
    pub fn from_environment() -> Self {
        match std::env::var_os("PAVILION_NETWORK") {
            Some(value) if value == "loopback" => Self::Loopback,
            _ => Self::PrivateNetworks,
        }
    }

    pub fn allows(self, address: Ipv4Addr) -> bool {
        address == Ipv4Addr::LOCALHOST || self == Self::PrivateNetworks && number(address).is_some()
    }

    /// This computer's addresses, the likeliest first and loopback last. Nothing is sent.
    pub fn own_addresses(self) -> Vec<Ipv4Addr> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let mut found: Vec<_> = interfaces
            .filter(|interface| interface.is_oper_up() && !interface.is_loopback())
            .filter_map(|interface| {
                let if_addrs::IfAddr::V4(address) = &interface.addr else { return None };
                let is_virtual = VIRTUAL.iter().any(|start| interface.name.starts_with(start));
                self.allows(address.ip).then_some((is_virtual, number(address.ip), address.ip))
            })
            .collect();
        found.sort_unstable();
        found.into_iter().map(|(.., address)| address).chain([Ipv4Addr::LOCALHOST]).collect()
    }
}

/// An address's place among all the private ones, which is below 2²⁵.
pub fn number(address: Ipv4Addr) -> Option<u32> {
    let mut before = 0;
    for (first, bits) in RANGES {
        match address.to_bits().checked_sub(first.to_bits()) {
            Some(offset) if offset < 1 << bits => return Some(before + offset),
            _ => before += 1 << bits,
        }
    }
    None
}

pub fn numbered(mut number: u32) -> Option<Ipv4Addr> {
    for (first, bits) in RANGES {
        match number.checked_sub(1 << bits) {
            Some(rest) => number = rest,
            None => return Some(Ipv4Addr::from_bits(first.to_bits() + number)),
        }
    }
    None
}
