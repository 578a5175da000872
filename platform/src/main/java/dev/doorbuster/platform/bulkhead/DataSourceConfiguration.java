package dev.doorbuster.platform.bulkhead;

import com.zaxxer.hikari.HikariDataSource;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class DataSourceConfiguration {

  @Bean
  @ConfigurationProperties("spring.datasource.hikari")
  HikariDataSource dataSource(DataSourceProperties properties) {
    var pool = new BulkheadDataSource();
    pool.setDriverClassName(properties.determineDriverClassName());
    pool.setJdbcUrl(properties.determineUrl());
    pool.setUsername(properties.determineUsername());
    pool.setPassword(properties.determinePassword());
    return pool;
  }
}
