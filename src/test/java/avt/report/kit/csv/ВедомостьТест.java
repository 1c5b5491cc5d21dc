package avt.report.kit.csv;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ВедомостьТест {
  private static String файл(String язык, Object... ячейки) throws IOException {
    var вывод = new StringWriter();
    Ведомость.файл(Locale.forLanguageTag(язык), List.of("я"), List.of(List.of(ячейки)))
        .написать(вывод);
    return вывод.toString();
  }

  @Test
  void числаОстаютсяЧисламиНаОбоихЯзыках() throws IOException {
    Object[] ячейки = {
      "a, b", new BigDecimal("-1.50"), Optional.empty(), BigInteger.TEN.pow(20), "\"к\"; я"
    };
    assertThat(файл("en", ячейки))
        .isEqualTo("\uFEFFя\r\n\"a, b\",-1.5,,100000000000000000000,\"\"\"к\"\"; я\"\r\n");
    assertThat(файл("ru", ячейки))
        .isEqualTo("\uFEFFя\r\na, b;-1,5;;100000000000000000000;\"\"\"к\"\"; я\"\r\n");
  }

  @Test
  void текстНеСтановитсяФормулой() throws IOException {
    assertThat(файл("ru", "=1+1", "+1", "-A1", "@x", " =2", "a-b", "x,=3"))
        .endsWith("\r\n'=1+1;'+1;'-A1;'@x;' =2;a-b;x,'=3\r\n");
    assertThat(файл("en", "x;=3")).endsWith("\r\nx;'=3\r\n");
  }
}
