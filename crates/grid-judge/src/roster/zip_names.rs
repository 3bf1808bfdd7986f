//! Reads the names in a zip, which are bytes in UTF-8 or in the CP949 of Korean Windows.

use encoding_rs::EUC_KR;
use unicode_normalization::UnicodeNormalization;
use zip::System;
use zip::read::ZipFileEntry;
use zip::unstable::format::flags::ZipFlags;

/// The entry's folders, and then its own name. None of them leads upwards.
pub(super) fn names_of(entry: &ZipFileEntry) -> Vec<String> {
    let names = entry.name_raw().split(|byte| b"/\\".contains(byte));
    let names = names.filter(|name| !matches!(*name, b"" | b"." | b".."));
    names.map(|name| decode(name, entry)).collect()
}

fn decode(bytes: &[u8], entry: &ZipFileEntry) -> String {
    let as_cp949 = EUC_KR.decode_without_bom_handling(bytes).0.into_owned();
    let Ok(as_utf8) = str::from_utf8(bytes) else { return as_cp949 };
    // A Mac takes each syllable apart.
    let as_utf8: String = as_utf8.nfc().collect();

    // The flag promises UTF-8. A Mac writes UTF-8 without it, so then the name has to tell.
    let is_flagged = entry.flags().matching(ZipFlags::LanguageEncoding);
    let is_utf8 = is_flagged
        || as_utf8.chars().any(is_hangul)
        || as_cp949.chars().any(|letter| !letter.is_ascii() && !is_hangul(letter))
        || (entry.system() != System::Dos && has_an_accent(&as_utf8));
    if is_utf8 { as_utf8 } else { as_cp949 }
}

fn is_hangul(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// Whether a word mixes ASCII with other letters, as `José` does.
fn has_an_accent(name: &str) -> bool {
    let is_mixed = |word: &str| !word.is_ascii() && word.bytes().any(|byte| byte.is_ascii());
    name.split(|letter: char| !letter.is_alphabetic()).any(is_mixed)
}
