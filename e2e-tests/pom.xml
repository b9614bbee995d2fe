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

  <artifactId>e2e-tests</artifactId>
  <description>Plays the built site in real browsers, and runs the built CLI.</description>

  <properties>
    <!-- JUnit tags. scripts/test shortens this when it is asked for more. -->
    <excluded.tags>firefox,webkit,packages</excluded.tags>
  </properties>

  <dependencies>
    <dependency>
      <groupId>orbfall</groupId>
      <artifactId>game-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>orbfall</groupId>
      <artifactId>build-tools</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Only so that the site is built first. -->
    <dependency>
      <groupId>orbfall</groupId>
      <artifactId>web-frontend</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <!-- Only so that no test that measures time runs beside those. -->
    <dependency>
      <groupId>orbfall</groupId>
      <artifactId>core-tests</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
    </dependency>
    <!-- These two compile the sample that tests the compiler plugins. -->
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-tooling</artifactId>
      <version>${teavm.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- Drives WebKitGTK. -->
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-support</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.deque.html.axe-core</groupId>
      <artifactId>playwright</artifactId>
      <version>4.10.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The fuzzer and the heavy levels are written once, among the core's tests. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${project.basedir}/../game-core/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>orbfall/e2e/**</include>
                <include>orbfall/core/fuzz/FuzzCases.java</include>
                <include>orbfall/core/fuzz/HeavyLevels.java</include>
                <include>orbfall/core/fuzz/Mutator.java</include>
                <include>orbfall/core/lua/LuaFuzzer.java</include>
                <include>orbfall/core/lua/LuaSamples.java</include>
              </testIncludes>
            </configuration>
          </execution>
        </executions>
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
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <excludedGroups>${excluded.tags}</excludedGroups>
          <systemPropertyVariables>
            <site.copy>target/site-${surefire.forkNumber}</site.copy>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <!-- A test that measures time, or plays against the clock, has the machine to itself. -->
          <execution>
            <id>alone</id>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <groups>!untimed</groups>
            </configuration>
          </execution>
          <execution>
            <id>two-at-a-time</id>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
            <configuration>
              <groups>untimed</groups>
              <forkCount>2</forkCount>
              <!-- So that it ends with short classes, and neither core waits long for the other. -->
              <runOrder>reversealphabetical</runOrder>
              <summaryFile>${project.build.directory}/failsafe-reports/untimed-summary.xml</summaryFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- For scripts/test, on a system that has no Chromium package. -->
    <profile>
      <id>install-browser</id>
      <activation>
        <property>
          <name>install.browser</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/java</executable>
                  <classpathScope>test</classpathScope>
                  <commandlineArgs>-cp %classpath com.microsoft.playwright.CLI install ${install.browser}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
