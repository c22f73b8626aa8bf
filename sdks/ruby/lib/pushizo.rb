# frozen_string_literal: true

require "json"
require "net/http"
require "openssl"
require "securerandom"
require "set"
require "time"

require_relative "pushizo/generated/constants"
require_relative "pushizo/errors"
require_relative "pushizo/encoder"
require_relative "pushizo/multipart"
require_relative "pushizo/model"
require_relative "pushizo/operation"
require_relative "pushizo/resource"
require_relative "pushizo/generated/models"
require_relative "pushizo/generated/operations"
require_relative "pushizo/generated/resources"
require_relative "pushizo/response"
require_relative "pushizo/settings"
require_relative "pushizo/request"
require_relative "pushizo/retry_policy"
require_relative "pushizo/pacing/bucket"
require_relative "pushizo/pacing/brake"
require_relative "pushizo/pacing/lane"
require_relative "pushizo/pacing/gate"
require_relative "pushizo/per_process"
require_relative "pushizo/connection"
require_relative "pushizo/wire_request"
require_relative "pushizo/net_http_transport"
require_relative "pushizo/call"
require_relative "pushizo/requester"
require_relative "pushizo/client"
require_relative "pushizo/webhook"
require_relative "pushizo/identity"

# The Pushizo API for push, email and SMS. Start with {Client}.
module Pushizo
  private_constant :Call, :Connection, :Encoder, :Multipart, :Operation, :Operations, :Pacing, :PerProcess,
                   :Requester, :RetryPolicy, :Settings, :WireRequest
end
