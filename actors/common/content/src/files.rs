//! The built-in `config/` folder, with a user's folder laid over it file by file.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use serde::de::{DeserializeOwned, IgnoredAny};

use crate::catalog::{Catalog, Id, unknown_name};
use crate::error::{ContentError, Fault};
use crate::json;

#[derive(rust_embed::Embed)]
#[folder = "../../../config"]
struct BuiltIn;

/// Folders to which an overlay may add files of its own.
const OPEN_FOLDERS: [&str; 10] =
    ["cast", "items", "looks", "places", "scenes", "spots", "stock", "story", "talk", "tasks"];

#[derive(Clone)]
pub struct Files {
    overlay: PathBuf,
    /// The overlay's files, by their names within `config/`.
    laid_over: BTreeSet<String>,
}

impl Files {
    pub(crate) fn new(overlay: Option<&Path>) -> Result<Self, ContentError> {
        let Some(overlay) = overlay else {
            return Ok(Self { overlay: PathBuf::new(), laid_over: BTreeSet::new() });
        };
        let files = Self { overlay: overlay.to_owned(), laid_over: json_files(overlay)? };
        let built_in: Vec<_> = BuiltIn::iter().collect();
        let is_read = |file: &&String| {
            built_in.iter().any(|known| known == *file)
                || file.split_once('/').is_some_and(|(folder, _)| OPEN_FOLDERS.contains(&folder))
        };
        // A misspelt name would otherwise change nothing, without a word.
        if let Some(stray) = files.laid_over.iter().find(|file| !is_read(file)) {
            let problem = unknown_name("config file", stray, built_in.iter().map(AsRef::as_ref));
            let fault = Fault::new("", problem);
            return Err(ContentError { file: files.describe(stray), fault });
        }
        Ok(files)
    }

    pub(crate) fn read<T: DeserializeOwned>(&self, file: &str) -> Result<T, ContentError> {
        if self.is_laid_over(file) {
            return json::read(&self.overlay.join(file), json::MOST_MEGABYTES);
        }
        BuiltIn::get(file)
            .ok_or_else(|| Fault::new("", "there is no such file"))
            .and_then(|found| json::parse(&found.data))
            .map_err(|fault| ContentError { file: self.describe(file), fault })
    }

    /// A table whose built-in entries stay, unless the overlay has one of the same name. The rest of
    /// the content may rely on entries that are newer than a user's copy.
    pub(crate) fn read_merged<T: DeserializeOwned + Clone>(
        &self,
        file: &str,
    ) -> Result<Catalog<T>, ContentError> {
        let own: Catalog<T> = self.read(file)?;
        if !self.is_laid_over(file) {
            return Ok(own);
        }
        let built_in: Catalog<T> = Self::new(None)?.read(file)?;
        let kept = built_in.iter().filter(|(id, _)| own.get(*id).is_none());
        Ok(own.iter().chain(kept).map(|(id, entry)| (id, entry.clone())).collect())
    }

    /// One table of all the files in a folder. A user's entries replace built-in ones of their name.
    pub(crate) fn read_tables<T: DeserializeOwned + Clone>(
        &self,
        folder: &str,
    ) -> Result<Catalog<T>, ContentError> {
        let built_in = Self::new(None)?;
        let own = self.in_folder(folder).filter(|(file, _)| self.is_laid_over(file)).collect();
        let mut entries: Vec<(Id<T>, T)> = Vec::new();
        for (files, names) in [(self, own), (&built_in, Vec::from_iter(built_in.in_folder(folder)))]
        {
            let replacing: BTreeSet<_> = entries.iter().map(|(id, _)| *id).collect();
            let mut seen = BTreeSet::new();
            for (file, _) in names {
                for (id, entry) in files.read::<Catalog<T>>(&file)?.iter() {
                    if !seen.insert(id) {
                        let fault = Fault::new(id, "another file of this folder has that name too");
                        return Err(ContentError { file: files.describe(&file), fault });
                    }
                    entries.extend((!replacing.contains(&id)).then(|| (id, entry.clone())));
                }
            }
        }
        Ok(entries.into_iter().collect())
    }

    /// The file that [`Self::read_tables`] has an entry from.
    pub(crate) fn table_with(&self, folder: &str, name: &str) -> String {
        let has_it = |file: &String| {
            self.read::<Catalog<IgnoredAny>>(file).is_ok_and(|it| it.get(Id::new(name)).is_some())
        };
        let files = self.in_folder(folder).map(|(file, _)| file).filter(has_it);
        files.max_by_key(|file| self.is_laid_over(file)).unwrap_or_else(|| folder.into())
    }

    /// The entries that the overlay has in a folder of tables.
    pub(crate) fn own_entries(&self, folder: &str) -> BTreeSet<&'static str> {
        let own = self.in_folder(folder).filter(|(file, _)| self.is_laid_over(file));
        let tables = own.filter_map(|(file, _)| self.read::<Catalog<IgnoredAny>>(&file).ok());
        tables.flat_map(|it| Vec::from_iter(it.iter().map(|(id, _)| id.name()))).collect()
    }

    pub(crate) fn has_an_overlay(&self) -> bool {
        !self.laid_over.is_empty()
    }

    /// Each file with its stem.
    fn in_folder(&self, folder: &str) -> impl Iterator<Item = (String, String)> {
        let mut files: BTreeSet<String> = BuiltIn::iter().map(String::from).collect();
        files.extend(self.laid_over.iter().cloned());
        files.into_iter().filter_map(move |file| {
            let stem = file.strip_prefix(folder)?.strip_prefix('/')?.strip_suffix(".json")?.into();
            Some((file, stem))
        })
    }

    pub(crate) fn is_laid_over(&self, file: &str) -> bool {
        self.laid_over.contains(file)
    }

    /// Each file of a folder, named after its stem.
    pub(crate) fn read_folder<T: DeserializeOwned>(
        &self,
        folder: &str,
    ) -> Result<Catalog<T>, ContentError> {
        self.in_folder(folder).map(|(file, stem)| Ok((Id::new(&stem), self.read(&file)?))).collect()
    }

    /// The path by which the user knows a file.
    pub(crate) fn describe(&self, file: &str) -> String {
        if self.is_laid_over(file) {
            self.overlay.join(file).display().to_string()
        } else {
            format!("built-in config/{file}")
        }
    }
}

/// The JSON files in a folder and in those directly below it, hidden ones aside.
fn json_files(root: &Path) -> Result<BTreeSet<String>, ContentError> {
    let names_in = |folder: &Path| {
        let names = std::fs::read_dir(folder).and_then(|entries| {
            let names = entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
            names.collect::<Result<Vec<_>, _>>()
        });
        names.map(|names| names.into_iter().filter(|name| !name.starts_with('.'))).map_err(
            |error| {
                let problem = format!("it cannot be read as a config folder: {error}");
                ContentError { file: folder.display().to_string(), fault: Fault::new("", problem) }
            },
        )
    };
    let mut files = BTreeSet::new();
    for name in names_in(root)? {
        if root.join(&name).is_dir() {
            files.extend(names_in(&root.join(&name))?.map(|inner| format!("{name}/{inner}")));
        } else {
            files.insert(name);
        }
    }
    files.retain(|file| file.to_lowercase().ends_with(".json"));
    Ok(files)
}
