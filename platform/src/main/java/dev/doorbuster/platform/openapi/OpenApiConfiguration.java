package dev.doorbuster.platform.openapi;

import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.security.ApiPrincipal;
import dev.doorbuster.platform.web.ImportOptions;
import dev.doorbuster.platform.web.Upload;
import io.swagger.v3.core.converter.ModelConverter;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

@Configuration(proxyBeanMethods = false)
class OpenApiConfiguration {
  static {
    // springdoc would document these as query parameters. RequestDocumenter describes them.
    SpringDocUtils.getConfig()
        .addRequestWrapperToIgnore(
            ApiPrincipal.class,
            IdempotencyKey.class,
            CursorPageRequest.class,
            Upload.class,
            ImportOptions.class);
  }

  @Bean
  ModelConverter jsonModelConverter() {
    return new JsonModelConverter();
  }

  @Bean
  OpenApiCustomizer apiDocumentCustomizer(
      @Value("${spring.application.name}") String service,
      @Qualifier("requestMappingHandlerMapping") RequestMappingHandlerMapping mvc) {
    return new ApiDocumentCustomizer(service, mvc);
  }
}
