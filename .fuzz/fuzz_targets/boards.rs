//! Every board parser, chosen by the first byte. What is read must survive being written again.
#![no_main]

use bbbv_formats::{Format, Gaps, Reader, Writer};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else { return };
    let reader = match Format::ALL.get(usize::from(choice % 32)) {
        Some(&format) => Reader::new(file).format(format),
        None if choice % 32 == 30 => Reader::new(file).mine("#".parse().unwrap()),
        None if choice % 32 == 31 => Reader::new(file).gaps(Gaps::Cells),
        None => Reader::new(file),
    };
    for board in reader.flatten().take(8).filter(|board| board.size().cells() <= 1000) {
        let format = Format::ALL[usize::from(choice) % Format::ALL.len()];
        let mut writer = Writer::new(Vec::new(), format);
        if writer.write(&board).is_ok() {
            let written = writer.finish().unwrap();
            assert_eq!(Reader::new(&written[..]).next().unwrap().unwrap(), board, "{format}");
        }
    }
});
