# frozen_string_literal: true

# The program that bench/sdks.ts times.

require "pushizo"

url = URI(ENV.fetch("PUSHIZO_BASE_URL"))
headers = { "authorization" => "Bearer #{ENV.fetch("PUSHIZO_API_KEY")}", "content-type" => "application/json" }
page = "/v1/apps/#{ENV.fetch("PUSHIZO_APP_ID")}/users?limit=200"
http = Net::HTTP.start(url.host, url.port)
hs = Pushizo::Client.new

work = {
  %w[ours post] => ->(body) { hs.notifications.create(body) },
  %w[ours page] => ->(_) { hs.users.list(limit: 200).data },
  %w[bare post] => lambda do |body|
    keyed = headers.merge("idempotency-key" => SecureRandom.uuid)
    JSON.parse(http.post("/v1/notifications", JSON.generate(body), keyed).body)
  end,
  %w[bare page] => ->(_) { JSON.parse(http.get(page, headers).body) }
}

$stdout.sync = true
$stdin.each_line do |line|
  command = JSON.parse(line)
  call = work.fetch(command.values_at("variant", "work"))
  command["calls"].times { call.call(command["body"]) }
  puts JSON.generate(value: command["calls"])
end
