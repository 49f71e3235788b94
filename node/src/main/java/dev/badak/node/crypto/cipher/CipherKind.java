package dev.badak.node.crypto.cipher;

import dev.badak.runtime.value.Strings;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A cipher with a size of key and a mode, such as {@code aes-256-gcm}.
 *
 * @param name OpenSSL's own name for it
 * @param nid OpenSSL's number, or 0
 */
public record CipherKind(String name, int nid, Primitive primitive, Mode mode, int keyLength) {
  /** Each mode is followed by its numbers for keys of 128, 192 and 256 bits; -1 is no cipher. */
  private static final String AES =
      "ecb 418 422 426,cbc 419 423 427,ofb 420 424 428,cfb 421 425 429,cfb1 650 651 652,"
          + "cfb8 653 654 655,ctr 904 905 906,gcm 895 898 901,ccm 896 899 902,ocb 958 959 960,"
          + "wrap 788 789 790,wrap-pad 897 900 903,xts 913 -1 914,siv 0 0 0,gcm-siv 0 -1 0,"
          + "cbc-cts 0 0 0";

  private static final String ARIA =
      "ecb 1065 1070 1075,cbc 1066 1071 1076,cfb 1067 1072 1077,ofb 1068 1073 1078,"
          + "ctr 1069 1074 1079,cfb1 1080 1081 1082,cfb8 1083 1084 1085,ccm 1120 1121 1122";
  private static final String CAMELLIA =
      "cbc 751 752 753,ecb 754 755 756,cfb 757 758 759,cfb1 760 761 762,cfb8 763 764 765,"
          + "ofb 766 767 768,ctr 963 967 971";
  private static final String SM4 = "ecb 1133,cbc 1134,ofb 1135,cfb 1137,ctr 1139,ccm 0";
  private static final String DES =
      "ecb -1 32 33,cbc -1 43 44,cfb -1 60 61,ofb -1 62 63,cfb1 -1 -1 658,cfb8 -1 -1 659";

  private static final Map<String, CipherKind> BY_NAME = index();

  private static Map<String, CipherKind> index() {
    Map<String, CipherKind> index = new TreeMap<>();
    addFamily(index, Primitive.AES, AES, "aes-128", "aes-192", "aes-256");
    addFamily(index, Primitive.ARIA, ARIA, "aria-128", "aria-192", "aria-256");
    addFamily(index, Primitive.CAMELLIA, CAMELLIA, "camellia-128", "camellia-192", "camellia-256");
    addFamily(index, Primitive.SM4, SM4, "sm4");
    addFamily(index, Primitive.TRIPLE_DES, DES, "", "des-ede", "des-ede3");
    CipherKind wrap =
        new CipherKind("id-smime-alg-cms3deswrap", 246, Primitive.TRIPLE_DES, Mode.WRAP, 24);
    index.put("des3-wrap", wrap);
    for (CipherKind kind :
        List.of(
            wrap,
            new CipherKind("chacha20", 1019, Primitive.CHACHA20, Mode.STREAM, 32),
            new CipherKind("chacha20-poly1305", 1018, Primitive.CHACHA20, Mode.POLY1305, 32))) {
      index.put(kind.name, kind);
    }
    return Collections.unmodifiableMap(index);
  }

  private static void addFamily(
      Map<String, CipherKind> index, Primitive primitive, String table, String... stems) {
    for (String row : table.split(",", -1)) {
      String[] cells = row.split(" ", -1);
      for (int size = 0; size < stems.length; size++) {
        int nid = Integer.parseInt(cells[size + 1]);
        if (nid >= 0) {
          int keyLength = (primitive == Primitive.TRIPLE_DES ? 8 : 16) + 8 * size;
          add(index, primitive, stems[size], cells[0], nid, keyLength);
        }
      }
    }
  }

  private static void add(
      Map<String, CipherKind> index,
      Primitive primitive,
      String stem,
      String suffix,
      int nid,
      int keyLength) {
    Mode mode = Mode.valueOf(suffix.toUpperCase(Locale.ROOT).replace('-', '_'));
    boolean isDes = primitive == Primitive.TRIPLE_DES;
    boolean wraps = mode == Mode.WRAP || mode == Mode.WRAP_PAD;
    String brief = stem.replace("-", "");
    String name = stem + "-" + suffix;
    if (primitive == Primitive.AES && (wraps || mode == Mode.GCM || mode == Mode.CCM)) {
      name = "id-" + brief + "-" + suffix;
    } else if (isDes && mode == Mode.ECB) {
      name = stem;
    }
    int keys = mode == Mode.XTS || mode == Mode.SIV ? 2 : 1;
    CipherKind kind = new CipherKind(name, nid, primitive, mode, keys * keyLength);
    index.put(name, kind);
    index.put(stem + "-" + suffix, kind);
    if (wraps) {
      index.put(brief + "-" + suffix, kind);
    } else if (mode == Mode.CBC && !(isDes && keyLength == 16)) {
      index.put(isDes ? "des3" : brief, kind);
    }
  }

  public static @Nullable CipherKind find(String name) {
    return BY_NAME.get(Strings.lowerEach(name));
  }

  public static @Nullable CipherKind withNid(int nid) {
    return BY_NAME.values().stream().filter(k -> nid > 0 && k.nid == nid).findAny().orElse(null);
  }

  /** In order. */
  public static Set<String> names() {
    return BY_NAME.keySet();
  }

  /** The usual length. */
  public int ivLength() {
    return switch (mode) {
      case ECB, SIV -> 0;
      case GCM, CCM, OCB, GCM_SIV, POLY1305 -> 12;
      case WRAP -> primitive == Primitive.AES ? 8 : 0;
      case WRAP_PAD -> 4;
      default -> primitive.blockSize;
    };
  }

  public boolean acceptsIv(int length) {
    return switch (mode) {
      case GCM -> length >= 1 && length <= 128;
      case CCM -> length >= 7 && length <= 13;
      case OCB -> length >= 1 && length <= 15;
      default -> length == ivLength();
    };
  }

  public int blockSize() {
    return switch (mode) {
      case ECB, CBC, CBC_CTS, OCB -> primitive.blockSize;
      case WRAP, WRAP_PAD -> 8;
      default -> 1;
    };
  }
}
