//! Each module of the judge uses only those below it in `lib.rs`.

use std::fs;

#[test]
fn imports_run_one_way() {
    let source = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let layers: Vec<&str> =
        root.lines().filter_map(|it| it.strip_suffix(';')?.split("mod ").nth(1)).collect();
    assert!(layers.len() > 10);
    for file in walkdir::WalkDir::new(&source).into_iter().flatten() {
        let top = file.path().strip_prefix(&source).unwrap().iter().next().unwrap_or_default();
        let Some(layer) =
            layers.iter().position(|it| top.to_string_lossy().trim_end_matches(".rs") == *it)
        else {
            continue;
        };
        let text = fs::read_to_string(file.path()).unwrap_or_default();
        for import in text.split("use crate::").skip(1).filter_map(|it| it.split([':', ';']).next())
        {
            let mut used = import.split(|c: char| !c.is_alphanumeric());
            assert!(
                !used.any(|it| layers[..layer].contains(&it)),
                "{} uses {import}",
                file.path().display()
            );
        }
    }
}
