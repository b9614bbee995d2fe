// Internal: how long a sound file lasts, told without decoding it. A small file may decode to more than a page can hold.

/** In kilobits a second, by the field in a layer III frame's header: for MPEG 1, and for MPEG 2 and 2.5. */
const MP3_BIT_RATES = [
  [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0],
  [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0],
];

/** For MPEG 1. MPEG 2 halves them, and MPEG 2.5 halves them again. */
const MP3_SAMPLE_RATES = [44100, 48000, 32000, 0];

/** Opus counts its samples at this rate, whatever it was recorded at. */
const OPUS_RATE = 48000;

const OGG_PAGE_HEADER = 27;
const ID3_HEADER = 10;

/**
 * The kind of file is told by its bytes, and not by its name. Throws the cause as a phrase.
 *
 * @param {Uint8Array} bytes
 */
export function secondsOf(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const measure = [
    { isIt: hasTag(view, 0, 'RIFF') && hasTag(view, 8, 'WAVE'), secondsIn: secondsOfWav },
    { isIt: hasTag(view, 0, 'OggS'), secondsIn: secondsOfOgg },
    { isIt: hasTag(view, 0, 'ID3') || mp3FrameAt(view, 0) !== null, secondsIn: secondsOfMp3 },
  ].find((kind) => kind.isIt);
  if (!measure) {
    throw new Error('it is not an Ogg, MP3 or WAV file');
  }
  const seconds = measure.secondsIn(view);
  if (!(seconds > 0 && Number.isFinite(seconds))) {
    throw new Error('it is damaged, or has no sound in it');
  }
  return seconds;
}

/** @param {DataView} view */
function secondsOfWav(view) {
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= view.byteLength;) {
    const body = at + 8;
    // A recorder that streams writes a size that is too large.
    const size = Math.min(view.getUint32(at + 4, true), view.byteLength - body);
    if (hasTag(view, at, 'fmt ') && size >= 12) {
      bytesPerSecond = view.getUint32(body + 8, true);
    } else if (hasTag(view, at, 'data')) {
      return size / bytesPerSecond;
    }
    at = body + size + (size % 2);
  }
  return 0;
}

/**
 * Each page says how many samples there have been by its end.
 *
 * @param {DataView} view
 */
function secondsOfOgg(view) {
  let rate = 0;
  let samples = 0;
  for (let at = 0; at + OGG_PAGE_HEADER <= view.byteLength && hasTag(view, at, 'OggS');) {
    const body = Math.min(view.byteLength, at + OGG_PAGE_HEADER + view.getUint8(at + OGG_PAGE_HEADER - 1));
    rate ||= sampleRateOfOgg(view, body);
    samples = Math.max(samples, Number(view.getBigInt64(at + 6, true)));
    let size = 0;
    for (let segment = at + OGG_PAGE_HEADER; segment < body; segment++) {
      size += view.getUint8(segment);
    }
    at = body + size;
  }
  return samples / rate;
}

/**
 * @param {DataView} view
 * @param {number} at Where the first packet begins.
 */
function sampleRateOfOgg(view, at) {
  if (at + 16 > view.byteLength) {
    return 0;
  } else if (hasTag(view, at + 1, 'vorbis')) {
    return view.getUint32(at + 12, true);
  } else if (hasTag(view, at, 'OpusHead')) {
    return OPUS_RATE;
  }
  throw new Error('an Ogg file must hold Vorbis or Opus');
}

/** @param {DataView} view */
function secondsOfMp3(view) {
  let seconds = 0;
  for (let at = sizeOfId3(view); at < view.byteLength;) {
    const frame = mp3FrameAt(view, at);
    seconds += frame?.seconds ?? 0;
    at += frame?.size ?? 1;
  }
  return seconds;
}

/**
 * The tag at the start, which may hold a picture. Its size is written with seven bits to a byte.
 *
 * @param {DataView} view
 */
function sizeOfId3(view) {
  if (view.byteLength < ID3_HEADER || !hasTag(view, 0, 'ID3')) {
    return 0;
  }
  return ID3_HEADER + [6, 7, 8, 9].reduce((size, at) => (size << 7) | (view.getUint8(at) & 0x7f), 0);
}

/**
 * @param {DataView} view
 * @param {number} at
 */
function mp3FrameAt(view, at) {
  const header = at + 4 <= view.byteLength ? view.getUint32(at) : 0;
  const isLayerThree = header >>> 21 === 0x7ff && ((header >>> 17) & 3) === 1;
  if (!isLayerThree) {
    return null;
  }
  const version = (header >>> 19) & 3;
  const isMpeg1 = version === 3;
  const bitRate = 1000 * MP3_BIT_RATES[isMpeg1 ? 0 : 1][(header >>> 12) & 15];
  const sampleRate = MP3_SAMPLE_RATES[(header >>> 10) & 3] * [0.25, 0, 0.5, 1][version];
  if (bitRate === 0 || sampleRate === 0) {
    return null;
  }
  const samples = isMpeg1 ? 1152 : 576;
  const padding = (header >>> 9) & 1;
  return { seconds: samples / sampleRate, size: Math.floor((samples * bitRate) / (8 * sampleRate)) + padding };
}

/**
 * @param {DataView} view
 * @param {number} at
 * @param {string} tag
 */
function hasTag(view, at, tag) {
  return (
    at + tag.length <= view.byteLength && [...tag].every((letter, i) => view.getUint8(at + i) === letter.charCodeAt(0))
  );
}
