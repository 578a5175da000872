package dev.doorbuster.platform.web;

import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.json.Json;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.security.AccessInterceptor;
import dev.doorbuster.platform.security.ApiPrincipal;
import dev.doorbuster.platform.security.RequestAuthorizer;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Primary;
import org.springframework.core.MethodParameter;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.convert.converter.ConverterFactory;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.converter.ByteArrayHttpMessageConverter;
import org.springframework.http.converter.HttpMessageConverters;
import org.springframework.http.converter.StringHttpMessageConverter;
import org.springframework.http.converter.json.JacksonJsonHttpMessageConverter;
import org.springframework.util.function.ThrowingFunction;
import org.springframework.web.accept.ContentNegotiationStrategy;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.springframework.web.servlet.handler.MappedInterceptor;
import tools.jackson.databind.json.JsonMapper;

/** Registers the platform's argument resolvers, converters and interceptors. */
@Configuration(proxyBeanMethods = false)
class WebConfiguration implements WebMvcConfigurer {

  @Bean
  @Primary
  JsonMapper strictJsonMapper() {
    return Json.MAPPER;
  }

  /**
   * A {@code MappedInterceptor} bean applies to every handler mapping, including the actuator's.
   */
  @Bean
  MappedInterceptor accessInterceptor(RequestAuthorizer authorizer) {
    return new MappedInterceptor(null, new AccessInterceptor(authorizer));
  }

  /** Interceptor beans run in the order of their declaration, and this one needs the principal. */
  @Bean
  MappedInterceptor bulkheadInterceptor() {
    return new MappedInterceptor(null, new BulkheadInterceptor());
  }

  /** Spring would accept any format on the class path, such as YAML, without strict validation. */
  @Override
  public void configureMessageConverters(HttpMessageConverters.ServerBuilder builder) {
    builder.configureMessageConvertersList(converters ->
        converters.removeIf(converter ->
            !(converter instanceof JacksonJsonHttpMessageConverter
                || converter instanceof ByteArrayHttpMessageConverter
                || converter instanceof StringHttpMessageConverter)));
  }

  /** Only GET honors {@code Accept}; for a write, Spring would send 406 after the change. */
  @Override
  public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
    var acceptHeaderStrategy = new HeaderContentNegotiationStrategy();
    negotiation.strategies(
        List.of(request ->
            request.getNativeRequest() instanceof HttpServletRequest servletRequest
                    && servletRequest.getMethod().equals("GET")
                ? acceptHeaderStrategy.resolveMediaTypes(request)
                : ContentNegotiationStrategy.MEDIA_TYPE_ALL_LIST));
  }

  @Override
  public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
    resolvers.add(
        new TypeArgumentResolver(
            ApiPrincipal.class,
            servletRequest ->
                Objects.requireNonNull(AccessInterceptor.getPrincipal(servletRequest))));
    resolvers.add(
        new TypeArgumentResolver(
            CursorPageRequest.class,
            servletRequest -> CursorPageRequest.from(servletRequest::getParameter)));
    resolvers.add(new TypeArgumentResolver(Upload.class, Upload::from));
    resolvers.add(
        new TypeArgumentResolver(
            ImportOptions.class,
            servletRequest -> ImportOptions.from(servletRequest.getParameterMap())));
    resolvers.add(
        new TypeArgumentResolver(
            IdempotencyKey.class,
            servletRequest ->
                IdempotencyKey.of(
                    servletRequest.getRequestURI(),
                    servletRequest.getHeader(IdempotencyKey.HEADER))));
  }

  @Override
  public void addFormatters(FormatterRegistry registry) {
    registry.addConverter(String.class, Instant.class, emptyAsNull(Json::parseInstant));
    registry.addConverter(String.class, LocalDate.class, emptyAsNull(Json::parseDate));
    registry.addConverterFactory(new JsonEnumConverterFactory());
  }

  @Override
  public void addInterceptors(InterceptorRegistry registry) {
    registry.addInterceptor(new RequestValidationInterceptor());
  }

  private static <T> Converter<String, @Nullable T> emptyAsNull(Function<String, T> read) {
    return text -> text.isEmpty() ? null : read.apply(text);
  }

  private record TypeArgumentResolver(
      Class<?> type, ThrowingFunction<HttpServletRequest, Object> read)
      implements HandlerMethodArgumentResolver {

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
      return parameter.getParameterType() == type;
    }

    @Override
    public Object resolveArgument(
        MethodParameter parameter,
        @Nullable ModelAndViewContainer container,
        NativeWebRequest request,
        @Nullable WebDataBinderFactory binders) {
      return read.apply(Objects.requireNonNull(request.getNativeRequest(HttpServletRequest.class)));
    }
  }

  private static final class JsonEnumConverterFactory implements ConverterFactory<String, Enum<?>> {
    @Override
    public <T extends Enum<?>> Converter<String, @Nullable T> getConverter(Class<T> type) {
      return emptyAsNull(text -> Json.MAPPER.convertValue(text, type));
    }
  }
}
