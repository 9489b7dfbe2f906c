//! Every file of the site: mdBook's pages, the pictures and the live trees.

use crate::contents::Contents;
use crate::paths::folder_of;
use crate::route::Stop;
use crate::tool::Tool;
use crate::{lesson_zero, search, trees};
use anyhow::{Context, Result};
use mdbook_driver::MDBook;
use mdbook_driver::book::{Book, BookItem};
use mdbook_driver::config::Config;
use std::collections::BTreeMap;
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::Path;
use walkdir::WalkDir;

/// Each file's contents, by its path in the site.
pub type Site = BTreeMap<String, Vec<u8>>;

/// The files of `theme/`, where mdBook looks for them.
const THEME: [(&str, &str); 9] = [
    ("theme/head.hbs", include_str!("../theme/head.hbs")),
    ("src/tick-store.html", include_str!("../theme/tick-store.html")),
    ("src/tick-store.js", include_str!("../theme/tick-store.js")),
    ("lesson.css", include_str!("../theme/lesson.css")),
    ("live.css", include_str!("../theme/live.css")),
    ("code.js", include_str!("../theme/code.js")),
    ("view.js", include_str!("../theme/view.js")),
    ("live.js", include_str!("../theme/live.js")),
    ("ticks.js", include_str!("../theme/ticks.js")),
];

pub fn build(tool: &Tool, route: &[Stop], repository: Option<&str>) -> Result<Site> {
    let contents = Contents::of(&tool.workspace, route, repository)?;
    let mut site = Site::new();
    for picture in contents.pictures() {
        site.insert(picture.clone(), fs::read(tool.workspace.join(picture))?);
    }
    for stop in route {
        let trees = trees_of(tool, stop)?;
        site.extend(trees.into_iter().map(|(name, text)| (name, text.into_bytes())));
    }
    let searched = render(tool, "searched", search::pages_in_sight(&contents.items))?;
    let index = searched.into_iter().find(|(name, _)| is_search_index(name));
    let (_, mut index) = index.context("mdBook wrote no search index")?;
    index.extend(search::script(route).bytes());
    // mdBook indexes all of a page, folds too. So the index of the whole pages is replaced.
    for (name, file) in render(tool, "pages", contents.items)? {
        let file = if is_search_index(&name) { std::mem::take(&mut index) } else { file };
        site.insert(name, file);
    }
    Ok(site)
}

fn is_search_index(name: &str) -> bool {
    name.starts_with("searchindex") && name.ends_with(".js")
}

/// The path and the text of each file that a page's live trees need.
fn trees_of(tool: &Tool, stop: &Stop) -> Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    if let Some((problem, exhibits)) = stop.problem() {
        files.clone_from(&exhibits.trees.shared);
        for page in &exhibits.trees.pages {
            files.push((format!("{}/{}", folder_of(problem), page.file_name()), page.html.clone()));
        }
    } else if stop.file == lesson_zero::FILE
        && let Some(html) = lesson_zero::draw(tool, &stop.text)?
    {
        let (html, shared) = trees::split(&html)?;
        files.extend(shared.into_iter().chain([(lesson_zero::TREE.into(), html)]));
    }
    Ok(files)
}

/// mdBook takes most of a rebuild's time, so its work is kept until a page changes.
fn render(tool: &Tool, name: &str, items: Vec<BookItem>) -> Result<Site> {
    let mut hasher = tool.hasher()?;
    serde_json::to_vec(&items)?.hash(&mut hasher);
    let (folder, stamp) = (tool.cache().join(name), hasher.finish().to_string());
    if !fs::read_to_string(folder.join("stamp")).is_ok_and(|kept| kept == stamp) {
        fs::create_dir_all(folder.join("src"))?;
        fs::create_dir_all(folder.join("theme"))?;
        fs::write(folder.join("stamp"), "")?;
        THEME.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        let config: Config = include_str!("../theme/book.toml").parse()?;
        let mut book = MDBook::load_with_config_and_summary(&folder, config, Default::default())?;
        book.book = Book::new_with_items(items);
        book.build()?;
        fs::write(folder.join("stamp"), stamp)?;
    }
    files_in(&folder.join("book"))
}

fn files_in(folder: &Path) -> Result<Site> {
    let mut site = Site::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            site.insert(name, fs::read(&path)?);
        }
    }
    Ok(site)
}
