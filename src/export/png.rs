/// The signature and the header chunk, which every PNG starts with.
const HEADER_BYTES: usize = 8 + 25;

/// `png` with `link`, which is ASCII, in a text chunk.
pub fn png_with_link(png: &[u8], link: &str) -> Vec<u8> {
    let chunk = [b"tEXtSource\0", link.as_bytes()].concat();
    let length = (chunk.len() as u32 - 4).to_be_bytes();
    let checksum = CRC.checksum(&chunk).to_be_bytes();
    let (header, rest) = png.split_at(HEADER_BYTES.min(png.len()));
    [header, &length, &chunk, &checksum, rest].concat()
}

const CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
