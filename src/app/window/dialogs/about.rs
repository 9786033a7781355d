//! The About window.

use relm4::adw;
use relm4::adw::prelude::*;
use relm4::gtk;
use tr::tr;

use crate::bundle::APP_ID;

pub fn about(parent: &adw::ApplicationWindow) {
    adw::AboutWindow::builder()
        .transient_for(parent)
        .application_name(tr!("Pavilion"))
        .application_icon(APP_ID)
        .developer_name("棋亭")
        .version(env!("CARGO_PKG_VERSION"))
        .comments(tr!("Classic board games that know the truth about your position."))
        .license_type(gtk::License::MitX11)
        .build()
        .present();
}
