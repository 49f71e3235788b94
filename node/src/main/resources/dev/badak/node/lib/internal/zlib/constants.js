// zlib.constants and zlib.codes.
'use strict';

const constants = { __proto__: null };

function addNumbered(prefix, first, names) {
  names.split(/\s+/).forEach((name, index) => (constants[prefix + name] = first + index));
}

function addRange(name, min, max, usual) {
  constants[`Z_MIN_${name}`] = min;
  constants[`Z_MAX_${name}`] = max;
  constants[`Z_DEFAULT_${name}`] = usual;
}

addNumbered(
  'Z_',
  -6,
  'VERSION_ERROR BUF_ERROR MEM_ERROR DATA_ERROR STREAM_ERROR ERRNO OK STREAM_END NEED_DICT',
);
const statuses = Object.entries(constants);

addNumbered('Z_', 0, 'NO_FLUSH PARTIAL_FLUSH SYNC_FLUSH FULL_FLUSH FINISH BLOCK');
addNumbered('Z_', -1, 'DEFAULT_COMPRESSION NO_COMPRESSION BEST_SPEED');
addNumbered('Z_', 9, 'BEST_COMPRESSION');
addNumbered('Z_', 0, 'DEFAULT_STRATEGY FILTERED HUFFMAN_ONLY RLE FIXED');
addNumbered(
  '',
  1,
  `DEFLATE INFLATE GZIP GUNZIP DEFLATERAW INFLATERAW UNZIP BROTLI_DECODE
  BROTLI_ENCODE ZSTD_COMPRESS ZSTD_DECOMPRESS`,
);
addRange('WINDOWBITS', 8, 15, 15);
addRange('CHUNK', 64, Infinity, 16384);
addRange('MEMLEVEL', 1, 9, 8);
addRange('LEVEL', -1, 9, -1);

addNumbered('BROTLI_OPERATION_', 0, 'PROCESS FLUSH FINISH EMIT_METADATA');
addNumbered('BROTLI_MODE_', 0, 'GENERIC TEXT FONT');
addNumbered(
  'BROTLI_PARAM_',
  0,
  `MODE QUALITY LGWIN LGBLOCK DISABLE_LITERAL_CONTEXT_MODELING
  SIZE_HINT LARGE_WINDOW NPOSTFIX NDIRECT`,
);
addNumbered('BROTLI_DECODER_PARAM_', 0, 'DISABLE_RING_BUFFER_REALLOCATION LARGE_WINDOW');
addNumbered('ZSTD_e_', 0, 'continue flush end');
addNumbered('ZSTD_', 1, 'fast dfast greedy lazy lazy2 btlazy2 btopt btultra btultra2');
addNumbered(
  'ZSTD_c_',
  100,
  'compressionLevel windowLog hashLog chainLog searchLog minMatch targetLength strategy',
);
addNumbered(
  'ZSTD_c_',
  160,
  'enableLongDistanceMatching ldmHashLog ldmMinMatch ldmBucketSizeLog ldmHashRateLog',
);
addNumbered('ZSTD_c_', 200, 'contentSizeFlag checksumFlag dictIDFlag');
addNumbered('ZSTD_c_', 400, 'nbWorkers jobSize overlapLog');
addNumbered('BROTLI_DECODER_RESULT_', 0, 'ERROR SUCCESS NEEDS_MORE_INPUT NEEDS_MORE_OUTPUT');
addNumbered('BROTLI_DECODER_', 0, 'NO_ERROR SUCCESS NEEDS_MORE_INPUT NEEDS_MORE_OUTPUT');
addNumbered(
  'BROTLI_DECODER_ERROR_FORMAT_',
  -16,
  `DISTANCE PADDING_2 PADDING_1 WINDOW_BITS DICTIONARY TRANSFORM BLOCK_LENGTH_2 BLOCK_LENGTH_1
  CONTEXT_MAP_REPEAT HUFFMAN_SPACE CL_SPACE SIMPLE_HUFFMAN_SAME SIMPLE_HUFFMAN_ALPHABET
  EXUBERANT_META_NIBBLE RESERVED EXUBERANT_NIBBLE`,
);
addNumbered(
  'BROTLI_DECODER_ERROR_',
  -22,
  'ALLOC_TREE_GROUPS ALLOC_CONTEXT_MODES INVALID_ARGUMENTS DICTIONARY_NOT_SET',
);
addNumbered('BROTLI_DECODER_ERROR_ALLOC_', -27, 'RING_BUFFER_2 RING_BUFFER_1 CONTEXT_MAP');
addNumbered('BROTLI_DECODER_ERROR_', -31, 'UNREACHABLE ALLOC_BLOCK_TYPE_TREES');

const ZSTD_ERRORS = `0 no_error 1 GENERIC 10 prefix_unknown 12 version_unsupported
  14 frameParameter_unsupported 16 frameParameter_windowTooLarge 20 corruption_detected
  22 checksum_wrong 24 literals_headerWrong 30 dictionary_corrupted 32 dictionary_wrong
  34 dictionaryCreation_failed 40 parameter_unsupported 41 parameter_combination_unsupported
  42 parameter_outOfBound 44 tableLog_tooLarge 46 maxSymbolValue_tooLarge
  48 maxSymbolValue_tooSmall 50 stabilityCondition_notRespected 60 stage_wrong 62 init_missing
  64 memory_allocation 66 workSpace_tooSmall 70 dstSize_tooSmall 72 srcSize_wrong
  74 dstBuffer_null 80 noForwardProgress_destFull 82 noForwardProgress_inputEmpty`;

/** The names by their numbers. */
const zstdErrors = [];
for (const [, number, name] of ZSTD_ERRORS.matchAll(/(\d+) (\w+)/g)) {
  zstdErrors[number] = `ZSTD_error_${name}`;
  constants[zstdErrors[number]] = Number(number);
}

Object.assign(constants, {
  BROTLI_DEFAULT_MODE: 0,
  BROTLI_MIN_QUALITY: 0,
  BROTLI_MAX_QUALITY: 11,
  BROTLI_DEFAULT_QUALITY: 11,
  BROTLI_MIN_WINDOW_BITS: 10,
  BROTLI_MAX_WINDOW_BITS: 24,
  BROTLI_LARGE_MAX_WINDOW_BITS: 30,
  BROTLI_DEFAULT_WINDOW: 22,
  BROTLI_MIN_INPUT_BLOCK_BITS: 16,
  BROTLI_MAX_INPUT_BLOCK_BITS: 24,
  ZSTD_d_windowLogMax: 100,
  ZSTD_CLEVEL_DEFAULT: 3,
});

const codes = Object.fromEntries([...statuses, ...statuses.map(([name, code]) => [code, name])]);

module.exports = { codes: Object.freeze(codes), constants: Object.freeze(constants), zstdErrors };
