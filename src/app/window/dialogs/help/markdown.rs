//! A page of the manual, as blocks of Pango markup.

use std::mem::take;

use glib::markup_escape_text as escape;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[derive(Debug, PartialEq, Eq)]
pub enum Block {
    Heading {
        level: usize,
        text: String,
        anchor: String,
    },
    Paragraph(String),
    /// Of a list, after its bullet or number.
    Item(String, String),
    Code(String),
    /// The first row is the heading.
    Table(Vec<Vec<String>>),
}

/// A link leads somewhere only if `has_target` allows it. Pictures are left out, since the window
/// is at hand.
pub fn blocks(page: &str, has_target: impl Fn(&str) -> bool) -> Vec<Block> {
    let (mut blocks, mut text, mut words) = (Vec::new(), String::new(), String::new());
    let (mut rows, mut number) = (Vec::<Vec<String>>::new(), None);
    let (mut bullet, mut is_in_link) = (None, false);
    let mut events = Parser::new_ext(page, Options::ENABLE_TABLES);
    while let Some(event) = events.next() {
        match event {
            Event::Text(part) => {
                text += &escape(&part);
                words += &part;
            }
            Event::Code(part) => {
                text += &format!("<tt>{}</tt>", escape(&part));
                words += &part;
            }
            Event::SoftBreak => text.push(' '),
            Event::Start(Tag::Strong) => text += "<b>",
            Event::End(TagEnd::Strong) => text += "</b>",
            Event::Start(Tag::Emphasis) => text += "<i>",
            Event::End(TagEnd::Emphasis) => text += "</i>",
            Event::Start(Tag::Link { dest_url, .. }) if has_target(&dest_url) => {
                text += &format!("<a href=\"{}\">", escape(&dest_url));
                is_in_link = true;
            }
            Event::End(TagEnd::Link) if take(&mut is_in_link) => text += "</a>",
            Event::Start(Tag::Image { .. }) => {
                _ = events.find(|it| *it == Event::End(TagEnd::Image))
            }
            Event::Start(Tag::Heading { .. }) => words.clear(),
            Event::End(TagEnd::Heading(level)) => blocks.push(Block::Heading {
                level: level as usize,
                text: take(&mut text),
                anchor: anchor(&words),
            }),
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                bullet = Some(number.map_or("•".into(), |it| format!("{it}.")));
                number = number.map(|it| it + 1);
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item) | Event::Start(Tag::CodeBlock(_))
                if !text.is_empty() =>
            {
                blocks.push(match bullet.take() {
                    Some(bullet) => Block::Item(bullet, take(&mut text)),
                    None => Block::Paragraph(take(&mut text)),
                })
            }
            Event::End(TagEnd::CodeBlock) => {
                blocks.push(Block::Code(take(&mut text).trim_end().into()))
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                _ = rows.last_mut().map(|row| row.push(take(&mut text)))
            }
            Event::End(TagEnd::Table) => blocks.push(Block::Table(take(&mut rows))),
            _ => {}
        }
    }
    blocks
}

/// As forges make them.
fn anchor(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    heading.chars().filter(is_kept).collect::<String>().to_lowercase().replace(' ', "-")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bundle::MANUAL;

    #[test]
    fn text_stays_text_and_only_known_links_are_links() {
        let page = "## Save & `go`\n\n![A picture](a.png)\n\n**A** < [b](b.md)\nor [c](../c.md)\n\n3. One\n4. Two\n\n| K |\n|---|\n| `<x>` |";
        let item = |number: &str, text: &str| Block::Item(number.into(), text.into());
        assert_eq!(
            blocks(page, |target| target == "b.md"),
            [
                Block::Heading {
                    level: 2,
                    text: "Save &amp; <tt>go</tt>".into(),
                    anchor: "save--go".into()
                },
                Block::Paragraph("<b>A</b> &lt; <a href=\"b.md\">b</a> or c".into()),
                item("3.", "One"),
                item("4.", "Two"),
                Block::Table(vec![vec!["K".into()], vec!["<tt>&lt;x&gt;</tt>".into()]]),
            ]
        );
    }

    #[test]
    fn every_link_within_the_manual_leads_to_a_page_and_a_heading() {
        let links = std::cell::Cell::new(0);
        for (name, page) in MANUAL {
            blocks(page, |target| {
                let (file, wanted) = target.split_once('#').unwrap_or((target, ""));
                if !file.contains('/') {
                    let file = if file.is_empty() { name } else { file };
                    let found = MANUAL.iter().find(|(name, _)| *name == file).expect(target);
                    let is_there = |block: &Block| matches!(block, Block::Heading { anchor, .. } if wanted.is_empty() || anchor == wanted);
                    assert!(blocks(found.1, |_| false).iter().any(is_there), "{name}: {target}");
                    links.set(links.get() + 1);
                }
                false
            });
        }
        assert!(links.get() > MANUAL.len());
    }
}
