//! The speaker button of a page, which knows what there is to read.

use std::cell::RefCell;
use std::rc::Rc;

use relm4::gtk;
use relm4::gtk::prelude::*;
use tr::tr;

use super::Reader;
use crate::widgets::{Control, Spec, bind_keys, button};

#[derive(Clone, Copy)]
pub struct ReadAloud;

impl Control for ReadAloud {
    fn spec(self) -> Spec {
        Spec { label: tr!("Read Aloud"), icon: "pavilion-speaker", keys: &["<Ctrl>y"] }
    }
}

pub struct SpeakerButton {
    pub root: gtk::Button,
    page: gtk::Box,
    reader: Rc<Reader>,
    text: Rc<RefCell<String>>,
}

impl SpeakerButton {
    /// Its key works, and it speaks unasked, only while `page` is on show.
    pub fn new(reader: &Rc<Reader>, page: &gtk::Box) -> Self {
        let text = Rc::<RefCell<String>>::default();
        let (asked, wanted) = (reader.clone(), text.clone());
        let read = move |_| asked.read(&wanted.borrow());
        bind_keys(page, &[ReadAloud], read.clone());
        let root = button(ReadAloud, read);
        root.add_css_class("flat");
        root.add_css_class("circular");
        let (arrived, first) = (reader.clone(), text.clone());
        page.connect_map(move |_| arrived.offer(&first.borrow()));
        let left = reader.clone();
        page.connect_unmap(move |_| left.hush());
        Self { root, page: page.clone(), reader: reader.clone(), text }
    }

    pub fn set_text(&self, text: &str) {
        if *self.text.borrow() != text {
            self.text.replace(text.into());
            if self.page.is_mapped() {
                self.reader.offer(text);
            }
        }
    }
}
