/// The part of a mail that one server stores.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stripe {
    pub(crate) index: u8,
    pub(crate) is_parity: bool,
    pub(crate) raida: u8,
}

/// What a Tell says of where its mail is stored, and of how large its files are.
#[derive(Clone, Debug)]
pub struct Upload {
    pub(crate) stripes: Vec<Stripe>,
    /// The size of each attachment. Without it, the manifest gives no sizes.
    pub(crate) attachment_size: Option<u64>,
}

impl Default for Upload {
    /// Two entries of zeros, for a Tell whose storage is of no interest.
    fn default() -> Self {
        Self { stripes: vec![Stripe { index: 0, is_parity: false, raida: 0 }; 2], attachment_size: None }
    }
}

impl Upload {
    /// The RAIDAs that store the data stripes, and the one with the parity stripe.
    pub fn to(data: &[u8], parity: Option<u8>) -> Self {
        let servers = data.iter().map(|&raida| (raida, false)).chain(parity.map(|raida| (raida, true)));
        let stripes = (0..u8::MAX).zip(servers).map(|(index, (raida, is_parity))| Stripe { index, is_parity, raida });
        Self { stripes: stripes.collect(), attachment_size: None }
    }

    /// The sender leaves out a server that did not take its stripe.
    #[must_use]
    pub fn failed_at(mut self, raida: u8) -> Self {
        self.stripes.retain(|stripe| stripe.raida != raida);
        self
    }

    #[must_use]
    pub fn with_attachments_of(self, bytes: u64) -> Self {
        Self { attachment_size: Some(bytes), ..self }
    }
}
