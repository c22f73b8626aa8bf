# frozen_string_literal: true

require "pp" # rubocop:disable Lint/RedundantRequireStatement -- for pretty_inspect
require "pushizo"
require "stringio"
require "timeout"
require "yaml"

# Turns results and errors into the protocol's JSON.
module Report
  KINDS = {
    Pushizo::InvalidRequestError => "invalid_request", Pushizo::AuthenticationError => "authentication",
    Pushizo::PermissionDeniedError => "permission_denied", Pushizo::NotFoundError => "not_found",
    Pushizo::ConflictError => "conflict", Pushizo::IdempotencyInProgressError => "idempotency_in_progress",
    Pushizo::RateLimitError => "rate_limit", Pushizo::QuotaExceededError => "quota_exceeded",
    Pushizo::ServerError => "server", Pushizo::TimeoutError => "timeout", Pushizo::NetworkError => "network",
    Pushizo::Error => "api", Pushizo::WebhookSignatureError => "webhook", Timeout::Error => "cancelled",
    ArgumentError => "argument"
  }.freeze
  FIELDS = {
    status: :status, code: :code, details: :details, requestId: :request_id, docUrl: :doc_url, rawBody: :body,
    idempotencyKey: :idempotency_key, reason: :reason, retryAfterMs: :retry_after
  }.freeze

  module_function

  def snake(name) = name.gsub(/(?=[A-Z])/, "_").downcase
  def printed(object) = "#{object} #{object.inspect} #{object.pretty_inspect} #{object.to_yaml}"

  def value(result)
    case result
    when Pushizo::Model then fields(result)
    when Hash then result.transform_values(&method(:value))
    when Array then result.map(&method(:value))
    when Time then result.iso8601(3)
    else result
    end
  end

  # Every field that has a reader goes through it.
  def fields(model)
    model.to_h.to_h do |name, json|
      [name, model.class.method_defined?(snake(name), false) ? value(model.public_send(snake(name))) : json]
    end
  end

  def response(raw)
    { data: value(raw.data), status: raw.status, headers: raw.headers, requestId: raw.request_id,
      replayed: raw.replayed?, rateLimit: raw.rate_limit&.to_h }
  end

  def error(error)
    fields = FIELDS.transform_values { |reader| error.public_send(reader) if error.respond_to?(reader) }
    fields[:retryAfterMs] &&= fields[:retryAfterMs] * 1000
    { kind: KINDS.find { |kind, _| error.is_a?(kind) }&.last || "unexpected", message: error.message,
      printed: "#{printed(error)} #{error.full_message}", **fields }
  end
end

# A transport that marks its requests.
class OwnTransport < Pushizo::NetHttpTransport
  def call(request)
    request.headers["x-own-client"] = "yes"
    super
  end
end

# The conformance suite's driver: see sdks/README.md.
class Driver
  RENAMED = { "events.send" => "events.send_events", "campaigns.send" => "campaigns.send_campaign" }.freeze
  SUFFIXES = { "walk" => "_all", "csv" => "_csv" }.freeze

  def answer(command)
    { value: Report.value(public_send("do_#{Report.snake(command["do"])}", command)) }
  rescue StandardError => e
    { error: Report.error(e) }
  end

  def do_client(command)
    @hs&.close
    @seen = []
    options = keywords(command["options"])
    options[:hooks] &&= %w[request response retry].to_h { |name| [:"on_#{name}", ->(*all) { @seen << [name, all] }] }
    options[:transport] = OwnTransport.new if options.delete(:own_http_client)
    @hs = Pushizo::Client.new(**options)
    { printed: Report.printed(@hs) + Report.printed(@hs.users) }
  end

  def do_call(call)
    Timeout.timeout(call["cancelAfterMs"]&.fdiv(1000)) do
      case call["mode"]
      when "raw" then Report.response(@hs.with_response { invoke(call) })
      when "walk" then call["take"] ? invoke(call).first(call["take"]) : invoke(call).to_a
      else invoke(call)
      end
    end
  end

  def do_request(command)
    @hs.request(command["method"], command["path"],
                query: command["query"], body: command["body"], request_options: keywords(command["options"]))
  end

  def do_burst(command)
    left = Queue.new(1..command["times"]).close
    threads = Array.new(command["concurrency"]) do
      Thread.new { Enumerator.produce { left.pop or raise StopIteration }.count { invoke(command["call"]) } }
    end
    threads.sum(&:value)
  end

  def do_fork(command) = Process.wait2(fork { exit(answer(command["call"]).key?(:value)) }).last.success?
  def do_hooks(_) = { events: @seen.map(&:first), printed: Report.printed(@seen) }
  def do_identity_hash(command) = Pushizo.identity_hash(command["secret"], command["externalId"])

  def do_identity_token(command)
    Pushizo.identity_token(command["privateKeyPem"], **keywords(command.except("do", "privateKeyPem")))
  end

  def do_webhook(command)
    options = { tolerance: command["toleranceSeconds"], now: command["now"] }.compact
    payload = command["payloadBase64"].unpack1("m")
    Pushizo::Webhook.construct_events(payload, command["header"], command["secrets"], **options)
  end

  private

  def keywords(options)
    named = options.transform_keys { |name| Report.snake(name).to_sym }
    named[:timeout] = named.delete(:timeout_ms).fdiv(1000) if named.key?(:timeout_ms)
    named
  end

  def invoke(call)
    method = find(call)
    options = keywords(call["options"])
    direct = options.slice(*method.parameters.map(&:last))
    body, query = arguments(call)
    method.call(*call["path"], *body, **query, **direct, request_options: options.except(*direct.keys))
  end

  def find(call)
    resource, name = Report.snake(RENAMED.fetch(call["operation"], call["operation"])).split(".")
    @hs.public_send(resource).public_method("#{name}#{SUFFIXES[call["mode"]]}")
  end

  # The positional arguments after the path's, and the keywords.
  def arguments(call)
    body, query = call.values_at("body", "query").map { |values| values && with_times(values, call["times"].to_a) }
    return [[body].compact, query] unless body&.key?(:file)

    [[], body.merge(file: call["stream"] ? stream(body[:file]) : body[:file].b)]
  end

  def with_times(values, names)
    values.to_h { |name, value| [name.to_sym, names.include?(name) ? Time.iso8601(value) : value] }
  end

  def stream(text)
    reader, writer = IO.pipe
    Thread.new { writer.tap { writer.write(text) }.close }
    reader
  end
end

$stdout.sync = true
driver = Driver.new
$stdin.each_line { |line| puts JSON.generate(driver.answer(JSON.parse(line))) }
