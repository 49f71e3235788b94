<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.badak</groupId>
    <artifactId>badak</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>embed</artifactId>
  <description>The assembled engine and its Java API.</description>

  <dependencies>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>grammar</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>interpreter</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>stdlib</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>compiler</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <skip>false</skip>
            <sourceFileIncludes>
              <include>dev/badak/embed/api/*.java</include>
              <include>dev/badak/embed/scripting/*.java</include>
            </sourceFileIncludes>
            <!-- What the API's private members refer to. -->
            <additionalDependencies>
              <dependency>
                <groupId>dev.badak</groupId>
                <artifactId>embed</artifactId>
                <version>${project.version}</version>
              </dependency>
            </additionalDependencies>
            <doclint>all</doclint>
            <failOnWarnings>true</failOnWarnings>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <compilerArgs combine.children="append">
            <!-- The API is annotated with JSpecify, which its users need not have. -->
            <arg>-Xlint:-exports</arg>
          </compilerArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
