//! Give: homework for the players at this computer, and the way to a file for the others.

use std::rc::Rc;
use std::sync::Arc;

use pavilion_sets::Set;
use relm4::adw::prelude::*;
use relm4::{adw, gtk};
use tr::tr;

use super::{SetAction, files};
use crate::page::Services;
use crate::storage::{Label, MOST_GIVEN, name_of};
use crate::widgets::{Accessible, OptionsDialog, paragraph, portrait, text_button, titled_group};

/// `given` is called once the choice is stored. Tells whether the set can be homework.
pub fn ask(
    services: &Rc<Services>,
    label: Label,
    set: &Arc<Set>,
    given: impl Fn() + 'static,
) -> bool {
    if set.problems.len() > MOST_GIVEN {
        let limit = MOST_GIVEN;
        services.toasts.tell(&tr!("Homework can have at most {limit} problems.", limit));
        return false;
    }
    let (dialog, profile) = (OptionsDialog::new(&services.window, 440), &services.storage.profile);
    dialog.set_title(&tr!("Give as Homework"));
    dialog.set_action(&tr!("_Give"));
    let (saver, saved) = (services.clone(), set.clone());
    let save = text_button(SetAction::SaveSet, |_| {});
    save.connect_clicked(move |button| files::save_set(&saver, Some(button.upcast_ref()), &saved));
    dialog.add(&paragraph(&tr!("At other computers"), &["heading"]));
    let how = tr!(
        "Send your pupils one small file. They open it with a double click, and send their answers back as a file."
    );
    dialog.add(&paragraph(&how, &["dim-label"]));
    dialog.add(&save);
    let (group, roster) = (titled_group(&tr!("At this computer")), profile.roster().clone());
    let pupils = Vec::from_iter(roster.present().filter(|player| player.key != profile.key()));
    let add_row = |name: &str, is_chosen: bool| {
        let check =
            gtk::CheckButton::builder().active(is_chosen).valign(gtk::Align::Center).build();
        check.set_accessible_name(name);
        let row = adw::ActionRow::builder().title(glib::markup_escape_text(name));
        let row = row.activatable_widget(&check).build();
        row.add_suffix(&check);
        group.add(&row);
        (row, check)
    };
    let is_chosen = |id| label.pupils.is_empty() || label.pupils.contains(&id);
    let all = (pupils.len() > 1)
        .then(|| add_row(&tr!("Everyone"), pupils.iter().all(|it| is_chosen(it.id))).1);
    let checks = Vec::from_iter(pupils.iter().map(|pupil| {
        let (row, check) = add_row(&name_of(pupil), is_chosen(pupil.id));
        row.add_prefix(&portrait(&pupil.picture, 32));
        (pupil.id, check)
    }));
    if let Some(all) = all {
        follow_everyone(&all, checks.iter().map(|(_, check)| check.clone()).collect());
    }
    group.set_description(Some(&if checks.is_empty() {
        tr!("Nobody else plays here. Players, in the main menu, adds your pupils.")
    } else {
        tr!("It will be first on their Home, and follows your changes.")
    }));
    dialog.add(&group);
    dialog.allow_start(!checks.is_empty());
    let (services, set) = (services.clone(), set.clone());
    dialog.present(move || {
        let pupils =
            Vec::from_iter(checks.iter().filter(|(_, it)| it.is_active()).map(|&(id, _)| id));
        let count = pupils.len();
        services.storage.profile.give_set(label.clone(), &set, pupils);
        services
            .toasts
            .tell(&tr!("It is now homework for {n} player."
                | "It is now homework for {n} players." % count));
        given();
    });
    true
}

/// `all` is ticked exactly while each of the others is.
fn follow_everyone(all: &gtk::CheckButton, each: Vec<gtk::CheckButton>) {
    let weak = Rc::new(Vec::from_iter(each.iter().map(ObjectExt::downgrade)));
    let are_all_ticked =
        move || weak.iter().filter_map(glib::WeakRef::upgrade).all(|it| it.is_active());
    for check in &each {
        let (all, are_all_ticked) = (all.downgrade(), are_all_ticked.clone());
        check.connect_toggled(move |_| {
            _ = all.upgrade().map(|all| all.set_active(are_all_ticked()))
        });
    }
    let is_busy = std::cell::Cell::new(false);
    all.connect_toggled(move |all| {
        let is_wanted = all.is_active();
        if is_wanted != are_all_ticked() && !is_busy.replace(true) {
            for check in &each {
                check.set_active(is_wanted);
            }
            is_busy.set(false);
        }
    });
}
