package avt.web;

import avt.report.kit.Слова;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The workbench over one folder, on the loopback address. */
public final class Сервер implements AutoCloseable {
  private static final int ПОТОКОВ = 24;
  private static final int БАЙТ_В_ТОКЕНЕ = 16;

  private final Server сервер = new Server(new QueuedThreadPool(ПОТОКОВ, 4));
  private final URI адрес;

  /**
   * Starts listening.
   *
   * @param порт 0 for any free one
   * @param язык the page's language, until the user chooses another
   * @throws IOException if the folder cannot be read or the port is taken
   */
  public Сервер(Path папка, int порт, Locale язык) throws IOException {
    var диспетчер = new Диспетчер(new Папка(папка), язык);
    var настройки = new HttpConfiguration();
    настройки.setSendServerVersion(false);
    var вход = new ServerConnector(сервер, 1, 1, new HttpConnectionFactory(настройки));
    вход.setHost("127.0.0.1");
    вход.setPort(порт);
    вход.open();
    byte[] случайные = new byte[БАЙТ_В_ТОКЕНЕ];
    new SecureRandom().nextBytes(случайные);
    String токен = HexFormat.of().formatHex(случайные);
    адрес = URI.create("http://127.0.0.1:" + вход.getLocalPort() + "/" + токен + "/");
    сервер.addConnector(вход);
    сервер.setHandler(new КонтрольДоступа(вход.getLocalPort(), токен, new Слова(язык), диспетчер));
    LifeCycle.start(сервер);
  }

  /** The page's address, which holds the token. */
  public URI адрес() {
    return адрес;
  }

  /** Returns once the server has been closed. */
  public void дождаться() throws InterruptedException {
    сервер.join();
  }

  @Override
  public void close() {
    LifeCycle.stop(сервер);
  }
}
