<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.badak</groupId>
  <artifactId>badak</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>A JavaScript engine and Node-style runtime for the JVM.</description>

  <modules>
    <module>tablegen</module>
    <module>grammar</module>
    <module>runtime</module>
    <module>interpreter</module>
    <module>stdlib</module>
    <module>compiler</module>
    <module>embed</module>
    <module>node</module>
    <module>test262-subset</module>
    <module>differential</module>
    <module>benchmarks</module>
    <module>checks</module>
  </modules>

  <properties>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <maven.compiler.release>25</maven.compiler.release>
    <classes.folder>classes</classes.folder>

    <antlr.version>4.13.2</antlr.version>
    <archunit.version>1.5.1</archunit.version>
    <asm.version>9.11.1</asm.version>
    <assertj.version>3.27.7</assertj.version>
    <bouncycastle.version>1.87</bouncycastle.version>
    <brotli4j.version>1.24.0</brotli4j.version>
    <closure-compiler.version>v20261118</closure-compiler.version>
    <error-prone.version>2.50.0</error-prone.version>
    <google-java-format.version>1.35.0</google-java-format.version>
    <!-- ICU 78 has Unicode 17, which the pinned test262 expects. -->
    <icu4j.version>78.3</icu4j.version>
    <jazzer.version>0.30.0</jazzer.version>
    <jmh.version>1.37</jmh.version>
    <jspecify.version>1.0.1</jspecify.version>
    <junit.version>5.14.5</junit.version>
    <netty.version>4.2.21.Final</netty.version>
    <nullaway.version>0.14.4</nullaway.version>
    <surefire.version>3.5.6</surefire.version>
    <zstd-jni.version>1.5.7-28</zstd-jni.version>

    <!-- The Error Prone checks that an engine breaks by nature. No other place turns one off.
         ReferenceEquality: shapes, property keys, symbols and objects are compared by identity. -->
    <error-prone.exemptions>-Xep:ReferenceEquality:OFF</error-prone.exemptions>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.badak</groupId>
        <artifactId>tablegen</artifactId>
        <version>${project.version}</version>
        <!-- Naming it as a dependency only puts it first in the build; javac loads it as a processor. -->
        <scope>provided</scope>
        <exclusions>
          <exclusion>
            <groupId>com.ibm.icu</groupId>
            <artifactId>icu4j</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>${jspecify.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>${junit.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <outputDirectory>${project.build.directory}/${classes.folder}</outputDirectory>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <annotationProcessorPaths>
              <path>
                <groupId>dev.badak</groupId>
                <artifactId>tablegen</artifactId>
                <version>${project.version}</version>
              </path>
            </annotationProcessorPaths>
            <compilerArgs>
              <!-- The bootstrap of invokedynamic concatenation would slow every start-up. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>${surefire.version}</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
          <configuration>
            <archive>
              <addMavenDescriptor>false</addMavenDescriptor>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.8.1</version>
          <executions>
            <execution>
              <!-- In no phase: scripts/format asks for it. -->
              <id>formatter</id>
              <configuration>
                <artifactItems>
                  <artifactItem>
                    <groupId>com.google.googlejavaformat</groupId>
                    <artifactId>google-java-format</artifactId>
                    <version>${google-java-format.version}</version>
                    <classifier>all-deps</classifier>
                    <destFileName>google-java-format.jar</destFileName>
                    <overWrite>true</overWrite>
                  </artifactItem>
                </artifactItems>
              </configuration>
            </execution>
            <execution>
              <!-- In no phase: scripts/fuzz asks for it. -->
              <id>fuzzer</id>
              <configuration>
                <artifactItems>
                  <artifactItem>
                    <groupId>com.code-intelligence</groupId>
                    <artifactId>jazzer</artifactId>
                    <version>${jazzer.version}</version>
                    <destFileName>jazzer.jar</destFileName>
                    <overWrite>true</overWrite>
                  </artifactItem>
                  <artifactItem>
                    <groupId>com.code-intelligence</groupId>
                    <artifactId>jazzer-api</artifactId>
                    <version>${jazzer.version}</version>
                    <destFileName>jazzer-api.jar</destFileName>
                    <overWrite>true</overWrite>
                  </artifactItem>
                </artifactItems>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-toolchains-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <!-- The plugin takes no message of its own, but Maven's error line quotes this id. -->
            <id>Badak needs JDK 25; install it, or point JAVA_HOME at it</id>
            <goals>
              <goal>select-jdk-toolchain</goal>
            </goals>
            <configuration>
              <version>[25,)</version>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn package -Dquick: no tests and no checks. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <!-- Apart, or the next full build would find them up to date and check nothing. -->
        <classes.folder>unchecked-classes</classes.folder>
      </properties>
    </profile>

    <profile>
      <id>checked</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <pluginManagement>
          <plugins>
            <plugin>
              <artifactId>maven-compiler-plugin</artifactId>
              <configuration>
                <fork>true</fork>
                <annotationProcessorPaths combine.children="append">
                  <path>
                    <groupId>com.google.errorprone</groupId>
                    <artifactId>error_prone_core</artifactId>
                    <version>${error-prone.version}</version>
                  </path>
                  <path>
                    <groupId>com.uber.nullaway</groupId>
                    <artifactId>nullaway</artifactId>
                    <version>${nullaway.version}</version>
                  </path>
                </annotationProcessorPaths>
                <compilerArgs combine.children="append">
                  <!-- "processing" only reports annotations that no processor reads, such as @Test. -->
                  <arg>-Xlint:all,-processing</arg>
                  <arg>-Werror</arg>
                  <arg>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-(test-)?sources/.* -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:TreatGeneratedAsUnannotated=true ${error-prone.exemptions}</arg>
                  <!-- What Error Prone and NullAway need of javac. -->
                  <arg>-XDcompilePolicy=simple</arg>
                  <arg>--should-stop=ifError=FLOW</arg>
                  <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.api=ALL-UNNAMED</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.file=ALL-UNNAMED</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.main=ALL-UNNAMED</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.model=ALL-UNNAMED</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.parser=ALL-UNNAMED</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.processing=ALL-UNNAMED</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.tree=ALL-UNNAMED</arg>
                  <arg>-J--add-exports=jdk.compiler/com.sun.tools.javac.util=ALL-UNNAMED</arg>
                  <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.code=ALL-UNNAMED</arg>
                  <arg>-J--add-opens=jdk.compiler/com.sun.tools.javac.comp=ALL-UNNAMED</arg>
                  <!-- Each javac lives for seconds, too few to repay HotSpot's optimising compiler. -->
                  <arg>-J-XX:TieredStopAtLevel=1</arg>
                  <arg>-J-XX:+UseSerialGC</arg>
                </compilerArgs>
              </configuration>
            </plugin>
          </plugins>
        </pluginManagement>
      </build>
    </profile>
  </profiles>
</project>
