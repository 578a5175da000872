<!-- Tests log only warnings and errors. For more, set a service's logging.level.NAME=debug. -->
<configuration>
  <appender name="console" class="ch.qos.logback.core.ConsoleAppender">
    <encoder>
      <pattern>%d{HH:mm:ss.SSS} %-5level [%thread] %logger{30}: %msg%n%rEx{12}</pattern>
    </encoder>
  </appender>
  <logger name="kafka" level="ERROR"/>
  <logger name="org.apache.kafka" level="ERROR"/>
  <logger name="state.change.logger" level="ERROR"/>
  <logger name="org.flywaydb" level="ERROR"/>
  <root level="WARN">
    <appender-ref ref="console"/>
  </root>
</configuration>
