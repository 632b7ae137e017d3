//! Every board parser, chosen by the first byte. What is read must survive being written again.
#![no_main]

use bbbv_formats::{Format, Reader, Writer};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, file)) = data.split_first() else { return };
    let format = Format::ALL.get(usize::from(choice % 32));
    let reader = format.into_iter().copied().fold(Reader::new(file), Reader::format);
    for board in reader.flatten().take(8).filter(|board| board.size().cells() <= 1000) {
        let format = Format::ALL[usize::from(choice) % 11];
        let mut writer = Writer::new(Vec::new(), format);
        if writer.write(&board).is_ok() {
            let written = writer.finish().unwrap();
            assert_eq!(Reader::new(&written[..]).next().unwrap().unwrap(), board, "{format}");
        }
    }
});
