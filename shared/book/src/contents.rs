//! The book's pages, in reading order: the front page, the course, and then what they link to.

use crate::links::{Links, address_of, is_picture, page_of};
use crate::markdown::{Edit, apply, escaped, insertion, safety_edits};
use crate::outline::{first_link, next_paragraph, title_of};
use crate::route::{Kind, SUMMARIES, Stop};
use crate::{figure, front, getting, lesson, lesson_zero, listings};
use anyhow::Result;
use cases::internal::read_text;
use mdbook_driver::book::{BookItem, Chapter, SectionNumber};
use std::collections::BTreeSet;
use std::path::Path;

const HOME: &str = "README.md";
const TICK: &str = "<p class=\"tick\"><label><input type=\"checkbox\" autocomplete=\"off\"> \
                    I have finished this page</label></p>";

pub struct Contents<'a> {
    root: &'a Path,
    route: &'a [Stop<'a>],
    links: Links<'a>,
    /// The files that have their page.
    placed: BTreeSet<String>,
    pub items: Vec<BookItem>,
}

impl<'a> Contents<'a> {
    pub fn of(root: &'a Path, route: &'a [Stop<'a>], repository: Option<&str>) -> Result<Self> {
        let mut links = Links::new(root);
        links.stand_ins.insert(front::FILE.into(), HOME.into());
        for stop in route {
            if let Kind::Summary { anchor } = &stop.kind {
                links.stand_ins.insert(format!("{SUMMARIES}#{anchor}"), stop.file.clone());
                links.stand_ins.entry(SUMMARIES.into()).or_insert(stop.file.clone());
            }
        }
        let files = route.iter().map(|stop| stop.file.as_str());
        let placed = files.chain([HOME, getting::GUIDE]).map(String::from).collect();
        let mut contents = Contents { root, route, links, placed, items: Vec::new() };
        contents.add_front_page()?;
        contents.add_course();
        contents.add_the_rest(repository)?;
        Ok(contents)
    }

    pub fn pictures(&self) -> impl Iterator<Item = &String> {
        self.links.reached.iter().filter(|file| is_picture(file))
    }

    /// The linked files that are shown as code.
    fn listed_files(&self) -> impl Iterator<Item = &String> {
        self.links.reached.iter().filter(|file| !is_picture(file) && !file.ends_with(".md"))
    }

    fn add_front_page(&mut self) -> Result<()> {
        let file = if self.root.join(front::FILE).exists() { front::FILE } else { HOME };
        let text = read_text(&self.root.join(file))?;
        let mut edits = front::edits(&text, file, self.route);
        edits.extend(getting::command_links(&text, &address_of(getting::FILE)));
        edits.extend(safety_edits(&text, file, &mut self.links));
        let title = title_of(&text).unwrap_or(file.into());
        self.items.push(chapter(&title, apply(&text, edits), HOME).into());
        Ok(())
    }

    fn add_course(&mut self) {
        let last_of_course = self.route.iter().rposition(|stop| !stop.is_own());
        for (index, stop) in self.route.iter().enumerate() {
            if self.route[..index].last().is_none_or(|last| last.chapter != stop.chapter) {
                self.items.push(BookItem::PartTitle(stop.chapter.into()));
            }
            let (text, file) = (&stop.text, &stop.file);
            let end = next_paragraph(text).map_or(text.len(), |range| range.start);
            let mut edits = lesson::edits(stop, end, &mut self.links);
            edits.push(insertion(end, TICK));
            if last_of_course == Some(index) {
                edits.push(insertion(end, &self.ending(file)));
            }
            edits.extend(self.route.get(index + 1).and_then(|next| self.way_on(stop, next)));
            edits.extend(getting::command_links(text, &self.links.address(file, getting::FILE)));
            edits.extend(safety_edits(text, file, &mut self.links));
            let mut content = apply(text, edits);
            if file == lesson_zero::FILE {
                content = content.replacen(lesson_zero::MARKER, &figure::inviting("tree.html"), 1);
            }
            self.items.push(chapter(&stop.name(), content, file).into());
        }
    }

    fn ending(&self, file: &str) -> String {
        let [home, tool] = [HOME, getting::FILE].map(|other| self.links.address(file, other));
        format!(include_str!("../theme/ending.md"), home = home, tool = tool)
    }

    /// Makes the text's "Next" lead where the arrow does, unless it does already.
    fn way_on(&self, stop: &Stop, next: &Stop) -> Option<Edit> {
        let (text, address) = (&stop.text, self.links.address(&stop.file, &next.file));
        let way_on = format!("Next: [{}]({address}).\n", escaped(&next.name()));
        let Some(range) = next_paragraph(text) else { return Some(insertion(text.len(), &way_on)) };
        let link = first_link(&text[range.clone()]).unwrap_or_default();
        let agrees = self.links.target(&stop.file, &link).is_some_and(|(to, _)| to == next.file);
        (!agrees && !stop.is_own()).then_some((range, way_on))
    }

    fn add_the_rest(&mut self, repository: Option<&str>) -> Result<()> {
        let has_guide = self.root.join(getting::GUIDE).exists();
        let text = getting::page(repository, has_guide);
        let mut manuals = vec![chapter("Get the tool", text, getting::FILE).into()];
        if has_guide {
            manuals.push(self.page(getting::GUIDE)?.into());
        }
        let mut further = Vec::new();
        while let Some(file) = self.unplaced_page() {
            let is_manual = file.starts_with("shared/") && file.ends_with("/README.md");
            let part = if is_manual { &mut manuals } else { &mut further };
            part.push(self.page(&file)?.into());
        }
        manuals.push(self.listings()?.into());
        for (title, pages) in [("Going further", further), ("The tool and its manuals", manuals)] {
            self.items.extend((!pages.is_empty()).then(|| BookItem::PartTitle(title.into())));
            self.items.extend(pages);
        }
        Ok(())
    }

    fn unplaced_page(&self) -> Option<String> {
        self.links.reached.difference(&self.placed).find(|file| file.ends_with(".md")).cloned()
    }

    fn page(&mut self, file: &str) -> Result<Chapter> {
        let text = read_text(&self.root.join(file))?;
        let content = apply(&text, safety_edits(&text, file, &mut self.links));
        self.placed.insert(file.into());
        Ok(chapter(&title_of(&text).unwrap_or(file.into()), content, file))
    }

    fn listings(&self) -> Result<Chapter> {
        let mut index = chapter("Source files", "# Source files\n\n".into(), "source-files");
        // mdBook indents a page in the sidebar by its number.
        index.number = Some(SectionNumber::new(vec![1]));
        for (number, file) in (1..).zip(self.listed_files()) {
            index.content += &format!("- [{}]({})\n", escaped(file), address_of(file));
            let short_name = file.trim_start_matches("problems/").replace("/src/", "/");
            let content = listings::page(self.root, file, self.route, &self.links)?;
            let mut listing = chapter(&short_name, content, file);
            listing.number = Some(SectionNumber::new(vec![1, number]));
            index.sub_items.push(listing.into());
        }
        Ok(index)
    }
}

fn chapter(name: &str, content: String, file: &str) -> Chapter {
    Chapter::new(name, content, page_of(file), Vec::new())
}
