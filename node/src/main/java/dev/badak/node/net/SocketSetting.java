package dev.badak.node.net;

import static dev.badak.node.posix.Sockets.SOL_IP;
import static dev.badak.node.posix.Sockets.SOL_IPV6;
import static dev.badak.node.posix.Sockets.SOL_SOCKET;
import static dev.badak.node.posix.Sockets.SOL_TCP;

/** The options of a socket whose value is a number: the JDK's names, with Linux's numbers. */
enum SocketSetting {
  SO_REUSEADDR(SOL_SOCKET, 2),
  SO_BROADCAST(SOL_SOCKET, 6),
  SO_SNDBUF(SOL_SOCKET, 7),
  SO_RCVBUF(SOL_SOCKET, 8),
  SO_KEEPALIVE(SOL_SOCKET, 9),
  SO_LINGER(SOL_SOCKET, 13),
  SO_REUSEPORT(SOL_SOCKET, 15),
  TCP_NODELAY(SOL_TCP, 1),
  TCP_KEEPIDLE(SOL_TCP, 4),
  TCP_KEEPINTERVAL(SOL_TCP, 5),
  TCP_KEEPCOUNT(SOL_TCP, 6),
  IP_TOS(SOL_IP, 1, 67),
  IP_TTL(SOL_IP, 2, 16),
  IP_MULTICAST_TTL(SOL_IP, 33, 18),
  IP_MULTICAST_LOOP(SOL_IP, 34, 19),
  IPV6_V6ONLY(SOL_IPV6, 26);

  private final int level;
  private final int number;
  private final int numberInIpv6;

  SocketSetting(int level, int number) {
    this(level, number, number);
  }

  SocketSetting(int level, int number, int numberInIpv6) {
    this.level = level;
    this.number = number;
    this.numberInIpv6 = numberInIpv6;
  }

  int level(int family) {
    return level == SOL_IP && family == 6 ? SOL_IPV6 : level;
  }

  int number(int family) {
    return family == 6 ? numberInIpv6 : number;
  }
}
