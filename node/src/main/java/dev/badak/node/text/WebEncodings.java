package dev.badak.node.text;

import static java.util.Objects.requireNonNull;

import dev.badak.node.encoding.Utf8;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The encodings of https://encoding.spec.whatwg.org, and the JDK's charsets that serve them. */
final class WebEncodings {
  /** On each line: the name, the charset, and the other labels. */
  private static final String TABLE =
      """
      utf-16le UTF-16LE csunicode iso-10646-ucs-2 ucs-2 unicode unicodefeff utf-16
      utf-16be UTF-16BE unicodefffe
      gbk GB18030 chinese csgb2312 csiso58gb231280 gb2312 gb_2312 gb_2312-80 iso-ir-58 x-gbk
      gb18030 GB18030
      big5 Big5-HKSCS big5-hkscs cn-big5 csbig5 x-x-big5
      euc-jp EUC-JP cseucpkdfmtjapanese x-euc-jp
      iso-2022-jp ISO-2022-JP csiso2022jp
      shift_jis windows-31j csshiftjis ms932 ms_kanji shift-jis sjis windows-31j x-sjis
      euc-kr x-windows-949 cseuckr csksc56011987 iso-ir-149 korean ks_c_5601-1987 \
      ks_c_5601-1989 ksc5601 ksc_5601 windows-949
      ibm866 IBM866 866 cp866 csibm866
      iso-8859-2 ISO-8859-2 csisolatin2 iso-ir-101 iso_8859-2:1987 l2 latin2
      iso-8859-3 ISO-8859-3 csisolatin3 iso-ir-109 iso_8859-3:1988 l3 latin3
      iso-8859-4 ISO-8859-4 csisolatin4 iso-ir-110 iso_8859-4:1988 l4 latin4
      iso-8859-5 ISO-8859-5 csisolatincyrillic cyrillic iso-ir-144 iso_8859-5:1988
      iso-8859-6 ISO-8859-6 arabic asmo-708 csiso88596e csiso88596i csisolatinarabic ecma-114 \
      iso-8859-6-e iso-8859-6-i iso-ir-127 iso_8859-6:1987
      iso-8859-7 ISO-8859-7 csisolatingreek ecma-118 elot_928 greek greek8 iso-ir-126 \
      iso_8859-7:1987 sun_eu_greek
      iso-8859-8 ISO-8859-8 csiso88598e csisolatinhebrew hebrew iso-8859-8-e iso-ir-138 \
      iso_8859-8:1988 visual
      iso-8859-8-i ISO-8859-8 csiso88598i logical
      iso-8859-10 ISO-8859-1 csisolatin6 iso-ir-157 l6 latin6
      iso-8859-13 ISO-8859-13
      iso-8859-14 ISO-8859-1
      iso-8859-15 ISO-8859-15 csisolatin9 l9
      iso-8859-16 ISO-8859-16
      koi8-r KOI8-R cskoi8r koi koi8 koi8_r
      koi8-u KOI8-U koi8-ru
      macintosh x-MacRoman csmacintosh mac x-mac-roman
      windows-874 x-windows-874 dos-874 iso-8859-11 tis-620
      windows-1250 windows-1250 cp1250 x-cp1250
      windows-1251 windows-1251 cp1251 x-cp1251
      windows-1252 windows-1252 ansi_x3.4-1968 ascii cp1252 cp819 csisolatin1 ibm819 iso-8859-1 \
      iso-ir-100 iso_8859-1:1987 l1 latin1 us-ascii x-cp1252
      windows-1253 windows-1253 cp1253 x-cp1253
      windows-1254 windows-1254 cp1254 csisolatin5 iso-8859-9 iso-ir-148 iso_8859-9:1989 l5 \
      latin5 x-cp1254
      windows-1255 windows-1255 cp1255 x-cp1255
      windows-1256 windows-1256 cp1256 x-cp1256
      windows-1257 windows-1257 cp1257 x-cp1257
      windows-1258 windows-1258 cp1258 x-cp1258
      x-mac-cyrillic x-MacCyrillic x-mac-ukrainian
      x-user-defined ISO-8859-1
      """;

  private static final Set<String> UTF8_LABELS =
      Set.of(
          "utf-8",
          "utf8",
          "unicode-1-1-utf-8",
          "unicode11utf8",
          "unicode20utf8",
          "x-unicode20utf8");

  private WebEncodings() {}

  /** Null for a label that names no encoding. */
  static @Nullable String nameOf(String label) {
    if (UTF8_LABELS.contains(label)) {
      return "utf-8";
    }
    String[] row = row(label.replaceFirst("^iso(?:8859-?|_8859-)(\\d+)$", "iso-8859-$1"));
    return row == null ? null : row[0];
  }

  static Charset charset(String name) {
    return Charset.forName(requireNonNull(row(name))[1]);
  }

  private static String @Nullable [] row(String label) {
    for (String line : TABLE.lines().toList()) {
      String[] words = line.split(" ", -1);
      if (words[0].equals(label) || Arrays.asList(words).lastIndexOf(label) > 1) {
        return words;
      }
    }
    return null;
  }

  /** The character of each byte; null for an encoding with longer characters. */
  static char @Nullable [] singleByteTable(String name) {
    if (name.startsWith("utf-") || name.matches("gb.*|big5|euc-.*|iso-2022-jp|shift_jis")) {
      return null;
    }
    byte[] bytes = new byte[256];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) i;
    }
    char[] table = new String(bytes, charset(name)).toCharArray();
    for (int i = 0x80; i < table.length; i++) {
      if (name.equals("x-user-defined")) {
        table[i] = (char) (0xF700 + i);
      } else if (i < 0xA0 && table[i] == Utf8.REPLACEMENT) {
        table[i] = (char) i;
      }
    }
    String changes = departures(name);
    for (int i = 0; i < changes.length(); i += 2) {
      table[changes.charAt(i)] = changes.charAt(i + 1);
    }
    return table;
  }

  /** Where the web departs from the JDK's charset: each byte as Latin-1, then its character. */
  private static String departures(String name) {
    return switch (name) {
      case "iso-8859-10" ->
          "¡Ą¢Ē£Ģ¤Ī¥Ĩ¦Ķ¨Ļ©ĐªŠ«Ŧ¬Ž®Ū¯Ŋ±ą²ē³ģ´īµĩ¶ķ¸ļ¹đºš»ŧ¼ž"
              + "½―¾ū¿ŋÀĀÇĮÈČÊĘÌĖÑŅÒŌ×ŨÙŲàāçįèčêęìėñņòō÷ũùųÿĸ";
      case "iso-8859-14" -> "¡Ḃ¢ḃ¤Ċ¥ċ¦Ḋ¨ẀªẂ«ḋ¬Ỳ¯Ÿ°Ḟ±ḟ²Ġ³ġ´Ṁµṁ·Ṗ¸ẁ¹ṗºẃ»Ṡ¼ỳ½Ẅ¾ẅ" + "¿ṡÐŴ×ṪÞŶðŵ÷ṫþŷ";
      case "koi8-u" -> "®ў¾Ў";
      case "windows-1255" -> "Ê\u05BA";
      case "x-mac-cyrillic" -> "¢Ґ¶ґÿ€";
      default -> "";
    };
  }
}
