package avt.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertThrows;

import avt.message.Отказ;
import avt.message.Ошибка;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ДокументТест {
  private static Узел узел(String текст) {
    return Документ.разобрать(new Источник("f", текст.replace('¶', '\n')));
  }

  private static String запись(Узел узел) {
    if (узел instanceof Карта карта) {
      return карта.поля().stream()
          .map(поле -> поле.имя() + "=" + запись(поле.значение()))
          .collect(Collectors.joining("/", "{", "}"));
    }
    return узел instanceof Скаляр скаляр
        ? скаляр.текст()
        : узел.элементы().stream()
            .map(ДокументТест::запись)
            .collect(Collectors.joining("/", "[", "]"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      {z: no, on: 010, a: 1e+21, µ: 0.10}; {z=no/on=010/a=1e+21/µ=0.10}
      {"a":[1,2],¶\t"b":\t{"c":"\\u0041"}}; {a=[1/2]/b={c=A}}
      a: &x {b: 1}¶c: *x; {a={b=1}/c={b=1}}
      {a: min(a, b), c: 1}; {a=min(a, b)/c=1}
      {a: if(x, max(y, y, 1), y) + 1, c: min(1,2)}; {a=if(x, max(y, y, 1), y) + 1/c=min(1,2)}
      {f(a, b, c): max(a, b), d: 1}; {f(a, b, c)=max(a, b)/d=1}
      [max min(a, b), min time]; [max min(a, b)/min time]
      {a: 1,5, b: 2}; {a=1,5/b=2}
      {a: 1,5 * min(x, y), b: 2}; {a=1,5 * min(x, y)/b=2}
      {a: (open, b: 2}; {a=(open/b=2}
      [1,2,3, 4,5,6]; [1/2/3/4/5/6]
      """)
  void значенияОстаютсяТекстом(String текст, String дерево) {
    assertThat(запись(узел(текст))).isEqualTo(дерево);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      a: x + Z; f:1:8
      a: "x + Z"; f:1:9
      a: &k x + Z; f:1:11
      a: x +¶   y + Z; f:2:8
      a: >- # Z¶  x +¶  y + Z¶b: 1; f:3:7
      t: 🏠🏠¶a: 🏠 Z; f:2:7
      {a: min(x,¶  Z)}; f:2:3
      """)
  void знаетМестоКаждогоЗнака(String текст, String место) {
    Скаляр скаляр = узел(текст).карта().найти("a").orElseThrow().скаляр();
    assertThat(скаляр.место(скаляр.текст().indexOf('Z'))).hasToString(место);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
      a: 1¶b: 2¶a: 3; duplicate; f:3:1
      a:¶  b:¶\tc: 1; tab; f:3:1
      a: 1¶b 2¶c: 3; no_colon; f:2:1
      a: {b: 1¶c: 2; unclosed; f:2:2
      a: "b¶c: 2; open_quote; f:1:4
      a: b: c; second_colon; f:1:5
          a:¶    b: 1¶  c: 2; indent; f:3:3
          a: @b; syntax; f:1:4
      a: ! b; tag; f:1:4
      a: &x [*x]; alias; f:1:8
      a: 1¶---¶b: 2; second; f:2:1
      a: b\7c; control; f:1:5
      a: [1,5, 2,5]; mixed_commas; f:1:5
      '# nothing'; empty; f:1:1
      """)
  void указываетНаОшибку(String текст, String ключ, String место) {
    Ошибка ошибка = assertThrows(Отказ.class, () -> узел(текст)).ошибки().get(0);
    assertThat(ошибка.причина().ключ() + " " + ошибка.место())
        .as(ошибка.toString())
        .isEqualTo("document." + ключ + " " + место);
    assertThat(ошибка.совет()).isPresent();
  }

  @Test
  void сливаетКартыПоКлючам() {
    Карта основа = узел("{a: {x: 1, y: 2}, b: [1, 2], c: {z: 3}}").карта();
    assertThat(запись(узел("{d: 4, b: [9], a: {w: 0, x: 5}, c: }").карта().поверх(основа)))
        .isEqualTo("{a={x=5/y=2/w=0}/b=[9]/c={z=3}/d=4}");
  }

  @Test
  void читаетОбычныеКодировки() {
    for (var кодировка :
        List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
      var источник = Источник.из("f", "\uFEFFсталь: 1\r\nb: 2\r\n".getBytes(кодировка));
      assertThat(запись(Документ.разобрать(источник))).isEqualTo("{сталь=1/b=2}");
    }
    assertThatThrownBy(
            () -> Источник.из("f", "a: 1\nb: café!".getBytes(StandardCharsets.ISO_8859_1)))
        .hasMessageStartingWith("f:2:7: the text is not UTF-8");
  }

  @Test
  void отказываетВГлубокомИВРазбухающем() {
    assertThatThrownBy(() -> узел("[".repeat(50_000))).hasMessageContaining("levels deep");
    var текст = new StringBuilder("a0: &a0 x\n");
    for (int и = 1; и <= 40; и++) {
      текст.append("a%d: &a%d [*a%d, *a%d]\n".formatted(и, и, и - 1, и - 1));
    }
    assertThatThrownBy(() -> узел(текст.toString())).hasMessageContaining("too many values");
  }
}
