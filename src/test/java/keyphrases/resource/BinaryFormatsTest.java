package keyphrases.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFormatsTest {
  private static void assertNamed(String name, byte[] start) {
    assertEquals(Optional.of(name), BinaryFormats.nameOf(start));
  }

  @Test
  void documents() {
    assertNamed("a PDF file", "%PDF-1.4\n1 0 obj\n<< >>\nendobj\n".getBytes(UTF_8));
    assertNamed("a PDF file", "\uFEFF\r\n%PDF-2.0\n".getBytes(UTF_8));
    assertNamed("an RTF file", "{\\rtf1\\ansi Tides}".getBytes(UTF_8));
    assertNamed("a Microsoft Office file", "ÐÏ\021à¡±\032á".getBytes(ISO_8859_1));
  }

  @Test
  void archives() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("word/document.xml"));
    }
    assertNamed("an Office, EPUB or other zip file", bytes.toByteArray());
    bytes.reset();
    try (OutputStream gzip = new GZIPOutputStream(bytes)) {
      gzip.write('a');
    }
    assertNamed("a gzip archive", bytes.toByteArray());
    assertNamed("a tar archive", ("a.txt" + "\0".repeat(252) + "ustar\0").getBytes(UTF_8));
  }

  @ParameterizedTest
  @ValueSource(strings = {"PNG", "JPEG", "GIF", "TIFF", "BMP"})
  void images(String format) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(new BufferedImage(300, 200, BufferedImage.TYPE_INT_RGB), format, bytes);
    assertNamed("a " + format + " image", bytes.toByteArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "PK Ripper bikes are back.",
        "BMW sells more cars.",
        "GIF89a is the format of 1989.",
        "ID3 tags name a song.",
        "RIFF files hold sound.",
        "II* is a grade of listed building.",
        "A PDF file starts with %PDF-1.7.",
        "Приливы и отливы"
      })
  void textInAnyEncodingIsNone(String text) {
    for (String encoding : List.of("UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1251")) {
      assertEquals(
          Optional.empty(),
          BinaryFormats.nameOf(text.getBytes(Charset.forName(encoding))),
          encoding);
    }
  }
}
