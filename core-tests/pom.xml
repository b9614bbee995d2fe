<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>orbfall</groupId>
    <artifactId>orbfall</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>core-tests</artifactId>
  <description>With -Dcore.tests.apart, runs game-core's tests in its place, so that the site can be built meanwhile.</description>

  <properties>
    <core.dir>${project.basedir}/../game-core</core.dir>
    <spotless.skip>true</spotless.skip>
    <test.compilers />
  </properties>

  <!-- game-core, and those of its dependencies that it does not pass on. -->
  <dependencies>
    <dependency>
      <groupId>orbfall</groupId>
      <artifactId>game-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
    </dependency>
    <dependency>
      <groupId>com.networknt</groupId>
      <artifactId>json-schema-validator</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
    </dependency>
  </dependencies>

  <build>
    <testSourceDirectory>${core.dir}/src/test/java</testSourceDirectory>
    <testResources>
      <testResource>
        <directory>${core.dir}/src/test/resources</directory>
      </testResource>
    </testResources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <workingDirectory>${core.dir}</workingDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>core-tests-in-place</id>
      <activation>
        <property>
          <name>!core.tests.apart</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>
  </profiles>
</project>
