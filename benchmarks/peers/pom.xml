<?xml version="1.0" encoding="UTF-8"?>
<!-- Not a module: benchmarks/compare copies one profile's jars to its cache when it needs them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.badak</groupId>
  <artifactId>benchmark-peers</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <properties>
    <!-- Graal's compiler must match the JDK's release. -->
    <graal.version>25.0.3</graal.version>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration>
          <stripVersion>true</stripVersion>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>graaljs</id>
      <dependencies>
        <dependency>
          <groupId>org.graalvm.polyglot</groupId>
          <artifactId>polyglot</artifactId>
          <version>${graal.version}</version>
        </dependency>
        <dependency>
          <groupId>org.graalvm.js</groupId>
          <artifactId>js-language</artifactId>
          <version>${graal.version}</version>
        </dependency>
        <dependency>
          <groupId>org.graalvm.js</groupId>
          <artifactId>js-scriptengine</artifactId>
          <version>${graal.version}</version>
        </dependency>
        <dependency>
          <groupId>org.graalvm.truffle</groupId>
          <artifactId>truffle-runtime</artifactId>
          <version>${graal.version}</version>
        </dependency>
        <dependency>
          <groupId>org.graalvm.compiler</groupId>
          <artifactId>compiler</artifactId>
          <version>${graal.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>nashorn</id>
      <dependencies>
        <dependency>
          <groupId>org.openjdk.nashorn</groupId>
          <artifactId>nashorn-core</artifactId>
          <version>15.7</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>rhino</id>
      <dependencies>
        <dependency>
          <groupId>org.mozilla</groupId>
          <artifactId>rhino</artifactId>
          <version>1.9.2</version>
        </dependency>
        <dependency>
          <groupId>org.mozilla</groupId>
          <artifactId>rhino-engine</artifactId>
          <version>1.9.1</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
