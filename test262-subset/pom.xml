<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.badak</groupId>
    <artifactId>badak</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>test262-subset</artifactId>
  <description>The test262 conformance runner.</description>

  <dependencies>
    <dependency>
      <groupId>dev.badak</groupId>
      <artifactId>embed</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
