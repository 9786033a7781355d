//! A stream that only holders of the code can read or write: the greeting, the key and the frames.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, Nonce};
use spake2::{Ed25519Group, Identity, Password, Spake2};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use super::End;
use crate::Code;
use crate::message::{Fault, Message};

/// Goes up whenever an older Pavilion would misread a message.
pub const VERSION: u16 = 1;
const MAGIC: &[u8; 8] = b"PAVILION";
const SHARE_BYTES: usize = 33;
/// Twice what a full board of 20×20 with clocks needs.
const LARGEST_FRAME: usize = 16 << 10;
const HEADER: usize = 4;

pub struct Channel {
    stream: TcpStream,
    cipher: ChaCha20Poly1305,
    is_host: bool,
    sent: u64,
    received: u64,
    unread: Vec<u8>,
}

impl Channel {
    /// Agrees on a key by SPAKE2, so that a listener learns nothing about the code and a caller
    /// gets one guess. Whether the codes were the same shows with the first frame.
    pub async fn open(mut stream: TcpStream, code: Code, is_host: bool) -> Result<Self, End> {
        stream.set_nodelay(true)?;
        let start = if is_host { Spake2::<Ed25519Group>::start_b } else { Spake2::start_a };
        let (guest, host) = (Identity::new(b"pavilion guest"), Identity::new(b"pavilion host"));
        let (exchange, share) = start(&Password::new(code.to_string()), &guest, &host);
        stream.write_all(&[MAGIC, &VERSION.to_be_bytes()[..], &share].concat()).await?;
        let (mut magic, mut share) = ([0; MAGIC.len()], [0; SHARE_BYTES]);
        stream.read_exact(&mut magic).await?;
        if magic != *MAGIC {
            return Err(Fault::Malformed.into());
        } else if stream.read_u16().await? != VERSION {
            return Err(End::OtherVersion);
        }
        stream.read_exact(&mut share).await?;
        let key = exchange.finish(&share).map_err(|_| Fault::Malformed)?;
        let cipher = ChaCha20Poly1305::new_from_slice(&key).map_err(|_| Fault::Malformed)?;
        Ok(Self { stream, cipher, is_host, sent: 0, received: 0, unread: Vec::new() })
    }

    pub async fn send(&mut self, message: &Message) -> Result<(), End> {
        self.send_bytes(&serde_json::to_vec(message).map_err(|_| Fault::Malformed)?).await
    }

    pub async fn send_bytes(&mut self, bytes: &[u8]) -> Result<(), End> {
        let sealed = self.cipher.encrypt(&nonce(self.is_host, self.sent), bytes);
        self.sent += 1;
        self.write_frame(&sealed.map_err(|_| Fault::TooLarge)?).await
    }

    /// An empty frame, since nothing sealed could be read by someone with another key.
    pub(super) async fn reject_code(&mut self) -> Result<(), End> {
        self.write_frame(&[]).await
    }

    /// It can be cancelled without losing anything.
    pub async fn receive(&mut self) -> Result<Message, End> {
        let frame = self.read_frame().await?;
        self.unseal(&frame)
    }

    pub(super) fn unseal(&mut self, frame: &[u8]) -> Result<Message, End> {
        let bytes = self.cipher.decrypt(&nonce(!self.is_host, self.received), frame);
        let failure = if self.received == 0 { End::WrongCode } else { Fault::Malformed.into() };
        self.received += 1;
        Ok(serde_json::from_slice(&bytes.map_err(|_| failure)?).map_err(|_| Fault::Malformed)?)
    }

    pub(super) async fn read_frame(&mut self) -> Result<Vec<u8>, End> {
        loop {
            if let Some(&header) = self.unread.first_chunk::<HEADER>() {
                let length = u32::from_be_bytes(header) as usize;
                if length > LARGEST_FRAME {
                    return Err(Fault::TooLarge.into());
                } else if self.unread.len() >= HEADER + length {
                    return Ok(self.unread.drain(..HEADER + length).skip(HEADER).collect());
                }
            }
            if self.stream.read_buf(&mut self.unread).await? == 0 {
                return Err(End::Lost);
            }
        }
    }

    /// Reads on until the other side closes too, since closing with unread bytes could lose the
    /// last frame that was sent.
    pub(super) async fn close(&mut self) -> Result<(), End> {
        self.stream.shutdown().await?;
        tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await?;
        Ok(())
    }

    async fn write_frame(&mut self, frame: &[u8]) -> Result<(), End> {
        let length = u32::try_from(frame.len()).map_err(|_| Fault::TooLarge)?;
        Ok(self.stream.write_all(&[&length.to_be_bytes(), frame].concat()).await?)
    }
}

fn nonce(is_from_host: bool, count: u64) -> Nonce {
    let mut nonce = Nonce::default();
    nonce[0] = is_from_host.into();
    nonce[4..].copy_from_slice(&count.to_be_bytes());
    nonce
}
