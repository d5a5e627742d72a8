package io.github.openshell4j.lint;

import java.util.LinkedHashMap;
import java.util.Map;

/** A use of each built-in row, by the row's name, as statements that are compiled and never run. */
final class SdkUses {
    static final Map<String, String> BY_ROW = new LinkedHashMap<>();

    static {
        use("java.net.http", """
                HttpRequest.newBuilder(URI.create("https://a.io/x")).build(); // => GET https://a.io:443/x
                """);
        use("java.net.http WebSocket", """
                HttpClient.newHttpClient().newWebSocketBuilder().buildAsync(URI.create("ws://a.io"), null); // => ws://a.io:80/
                """);
        use("JDK sockets", """
                AsynchronousSocketChannel.open().connect(new InetSocketAddress("a.io", 1)); // => tcp://a.io:1
                """);
        use("JDBC", """
                new com.zaxxer.hikari.HikariDataSource().setJdbcUrl("jdbc:mariadb://a.io/x"); // => tcp://a.io:3306
                """);
        use("OpenAI", """
                com.openai.client.okhttp.OpenAIOkHttpClient.fromEnv(); // => POST https://api.openai.com:443/v1... by default | env OPENAI_API_KEY or AZURE_OPENAI_KEY
                com.openai.client.okhttp.OpenAIOkHttpClientAsync.builder().apiKey(text).baseUrl("https://a.io/v1").build(); // => POST https://a.io:443/v1...
                var maybe = com.openai.client.okhttp.OpenAIOkHttpClient.builder(); // => POST https://api.openai.com:443/v1... by default | POST ?
                if (flag) { maybe.baseUrl(text); }
                """);
        use("Anthropic", """
                com.anthropic.client.okhttp.AnthropicOkHttpClient.fromEnv(); // => POST https://api.anthropic.com:443/... by default | env ANTHROPIC_API_KEY or ANTHROPIC_AUTH_TOKEN
                com.anthropic.client.okhttp.AnthropicOkHttpClient.builder().fromEnv().authToken(text).baseUrl("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("Google GenAI", """
                new com.google.genai.Client(); // => POST https://generativelanguage.googleapis.com:443/... by default | env GOOGLE_API_KEY or GEMINI_API_KEY
                com.google.genai.Client.builder().vertexAI(true).project(text).build(); // => POST https://...aiplatform.googleapis.com:443/... by default
                var vertex = com.google.genai.Client.builder(); // => POST https://...aiplatform.googleapis.com:443/... by default | POST https://generativelanguage.googleapis.com:443/... by default
                if (flag) { vertex.vertexAI(true); }
                Optional.of(text).ifPresent(vertex::project);
                var options = com.google.genai.types.HttpOptions.builder().baseUrl("https://a.io").build();
                com.google.genai.Client.builder().apiKey(text).httpOptions(options).build(); // => POST https://a.io:443/...
                """);
        use("Azure OpenAI", """
                new com.azure.ai.openai.OpenAIClientBuilder().buildClient(); // => POST https://api.openai.com:443/v1... by default
                new com.azure.ai.openai.OpenAIClientBuilder().endpoint("https://a.io").buildClient(); // => POST https://a.io:443/...
                """);
        use("Amazon Bedrock", """
                software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeClient.create(); // => POST https://bedrock-runtime.....amazonaws.com:443/... by default | env AWS_BEARER_TOKEN_BEDROCK or AWS_ACCESS_KEY_ID
                software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeAsyncClient.builder() // => POST https://a.io:443/...
                        .credentialsProvider(() -> null).endpointOverride(URI.create("https://a.io")).build();
                """);
        use("LangChain4j OpenAI", """
                dev.langchain4j.model.openai.OpenAiChatModel.builder().build(); // => POST https://api.openai.com:443/v1... by default
                dev.langchain4j.model.openai.OpenAiEmbeddingModel.builder().baseUrl("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("LangChain4j Anthropic", """
                dev.langchain4j.model.anthropic.AnthropicChatModel.builder().build(); // => POST https://api.anthropic.com:443/v1/... by default
                dev.langchain4j.model.anthropic.AnthropicStreamingChatModel.builder().baseUrl("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("LangChain4j Gemini", """
                dev.langchain4j.model.googleai.GoogleAiEmbeddingModel.builder().build(); // => POST https://generativelanguage.googleapis.com:443/... by default
                dev.langchain4j.model.googleai.GoogleAiGeminiChatModel.builder().baseUrl("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("LangChain4j Ollama", """
                dev.langchain4j.model.ollama.OllamaChatModel.builder().baseUrl("http://a.io:11434").build(); // => POST http://a.io:11434/...
                """);
        use("LangChain4j Mistral", """
                dev.langchain4j.model.mistralai.MistralAiChatModel.builder().build(); // => POST https://api.mistral.ai:443/v1... by default
                dev.langchain4j.model.mistralai.MistralAiChatModel.builder().baseUrl("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("LangChain4j Azure OpenAI", """
                dev.langchain4j.model.azure.AzureOpenAiChatModel.builder().endpoint("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("LangChain4j MCP over HTTP", """
                new dev.langchain4j.mcp.client.transport.http.StreamableHttpMcpTransport.Builder().url("https://a.io/mcp").build(); // => mcp://a.io:443
                """);
        use("LangChain4j MCP over stdio", """
                new dev.langchain4j.mcp.client.transport.stdio.StdioMcpTransport.Builder().command(List.of("npm", "exec")).build(); // => exec npm
                """);
        use("Spring AI OpenAI", """
                org.springframework.ai.openai.api.OpenAiApi.builder().build(); // => POST https://api.openai.com:443/... by default
                org.springframework.ai.openai.api.OpenAiImageApi.builder().baseUrl("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("Spring AI Anthropic", """
                org.springframework.ai.anthropic.api.AnthropicApi.builder().build(); // => POST https://api.anthropic.com:443/... by default
                org.springframework.ai.anthropic.api.AnthropicApi.builder().baseUrl("https://a.io").build(); // => POST https://a.io:443/...
                """);
        use("Spring AI Ollama", """
                org.springframework.ai.ollama.api.OllamaApi.builder().build();
                org.springframework.ai.ollama.api.OllamaApi.builder().baseUrl("http://a.io").build(); // => POST http://a.io:80/...
                """);
        use("MCP over HTTP", """
                io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport.builder("https://a.io").build(); // => mcp://a.io:443
                io.modelcontextprotocol.client.transport.HttpClientSseClientTransport.builder("http://a.io:81").build(); // => mcp://a.io:81
                """);
        use("MCP over stdio", """
                io.modelcontextprotocol.client.transport.ServerParameters.builder("npx").args("server").build(); // => exec npx
                """);
        use("GitHub API", """
                org.kohsuke.github.GitHubBuilder.fromEnvironment().build(); // => https://api.github.com:443/... by default | env GITHUB_OAUTH or GITHUB_JWT
                new org.kohsuke.github.GitHubBuilder().withEndpoint("https://a.io/api").build(); // => https://a.io:443/api...
                org.kohsuke.github.GitHub.connect("login", text); // => https://api.github.com:443/... by default
                """);
        use("Slack", """
                com.slack.api.Slack.getInstance().methods(text); // => POST https://slack.com:443/api/... by default
                var config = new com.slack.api.SlackConfig();
                config.setMethodsEndpointUrlPrefix("https://a.io/api/");
                com.slack.api.Slack.getInstance(config); // => POST https://a.io:443/api/...
                """);
        use("Jedis", """
                new redis.clients.jedis.Jedis();
                new redis.clients.jedis.Jedis("a.io", 1); // => tcp://a.io:1
                new redis.clients.jedis.JedisPool(URI.create("redis://u:p@a.io"), 2000); // => tcp://a.io:6379
                new redis.clients.jedis.JedisPooled(new redis.clients.jedis.HostAndPort("a.io", 2)); // => tcp://a.io:2
                """);
        use("Lettuce", """
                io.lettuce.core.RedisClient.create("rediss://p@a.io/0"); // => tcp://a.io:6379
                io.lettuce.core.RedisClient.create(io.lettuce.core.RedisURI.create("a.io", 1)); // => tcp://a.io:1
                """);
        use("MongoDB", """
                com.mongodb.client.MongoClients.create("mongodb://u:p@a.io,b.io:1/x"); // => tcp://a.io:27017 | tcp://b.io:1
                com.mongodb.client.MongoClients.create("mongodb+srv://cluster.c.io/x"); // => tcp://....c.io:27017
                var settings = com.mongodb.MongoClientSettings.builder()
                        .applyConnectionString(new com.mongodb.ConnectionString("mongodb://d.io"));
                com.mongodb.client.MongoClients.create(settings.build()); // => tcp://d.io:27017
                """);
        use("Kafka", """
                Properties kafka = new Properties();
                kafka.put("acks", "all");
                kafka.put(org.apache.kafka.clients.producer.ProducerConfig.BOOTSTRAP_SERVERS_CONFIG, "a.io:1,b.io:2");
                new org.apache.kafka.clients.producer.KafkaProducer<>(kafka); // => tcp://a.io:1 | tcp://b.io:2
                new org.apache.kafka.clients.producer.KafkaProducer<>(Map.of("bootstrap.servers", List.of("c.io:1", "d.io:1"))); // => tcp://c.io:1 | tcp://d.io:1
                new org.apache.kafka.clients.consumer.KafkaConsumer<>(System.getProperties()); // => tcp://...
                """);
        use("Spring web clients", """
                org.springframework.web.client.RestClient.create("https://a.io/v1"); // => https://a.io:443/v1...
                org.springframework.web.reactive.function.client.WebClient.builder().baseUrl("https://a.io").build(); // => https://a.io:443/...
                """);
        use("Spring web requests", """
                var rest = org.springframework.web.client.RestClient.create();
                rest.post().uri("https://a.io/u/{id}", number).retrieve(); // => POST https://a.io:443/u/...
                rest.method(org.springframework.http.HttpMethod.PUT).uri("https://a.io/p").retrieve(); // => PUT https://a.io:443/p
                rest.get().uri("/relative").retrieve();
                org.springframework.web.reactive.function.client.WebClient.create().get().uri("https://a.io"); // => GET https://a.io:443/
                """);
        use("Spring RestTemplate", """
                var template = new org.springframework.web.client.RestTemplate();
                template.getForObject("https://a.io/g", String.class); // => GET https://a.io:443/g
                template.delete("https://a.io/d"); // => DELETE https://a.io:443/d
                template.put("https://a.io/p", text); // => PUT https://a.io:443/p
                template.exchange("https://a.io/e", org.springframework.http.HttpMethod.POST, null, String.class); // => POST https://a.io:443/e
                """);
        use("Feign", """
                feign.Feign.builder().target(Runnable.class, "https://a.io"); // => https://a.io:443/...
                @org.springframework.cloud.openfeign.FeignClient(name = "a", url = "${a.url:https://b.io}") // => https://b.io:443/...
                interface Remote {}
                """);
        use("Retrofit", """
                new retrofit2.Retrofit.Builder().baseUrl("https://a.io/v2/").build(); // => https://a.io:443/v2/...
                """);
        use("OkHttp", """
                new okhttp3.Request.Builder().url("https://a.io/x").build(); // => GET https://a.io:443/x
                new okhttp3.Request.Builder().delete().url("https://a.io/x").build(); // => DELETE https://a.io:443/x
                """);
        use("Apache HttpClient", """
                new org.apache.hc.client5.http.classic.methods.HttpPost("https://a.io/x"); // => POST https://a.io:443/x
                """);
        use("gRPC", """
                io.grpc.ManagedChannelBuilder.forAddress("a.io", 1).build(); // => grpc://a.io:1
                io.grpc.ManagedChannelBuilder.forTarget("dns:///a.io").build(); // => grpc://a.io:443
                """);
    }

    private SdkUses() {}

    private static void use(String row, String statements) {
        BY_ROW.put(row, statements);
    }
}
