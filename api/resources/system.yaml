tags:
  - name: system
    description: The state of the server. These need no API key.

paths:
  /:
    get:
      operationId: system.info
      tags: [system]
      summary: Describe the service
      description: Gives the version of the server, and where its documentation is.
      security: []
      responses:
        "200":
          description: The service.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ServiceInfo" }
              example:
                name: Pushizo API
                version: 1.0.0
                docs_url: /docs
                openapi_url: /openapi.json
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }

  /status.json:
    get:
      operationId: system.status
      tags: [system]
      summary: Get the status
      description: Lists the parts of the service and what is wrong with them now.
      security: []
      responses:
        "200":
          description: The status.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/StatusReport" }
              example:
                status: operational
                components:
                  - name: database
                    status: operational
                incidents: []
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /healthz:
    get:
      operationId: system.health
      tags: [system]
      summary: Check that the process is alive
      description: Touches nothing else, and is never rate limited.
      security: []
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /readyz:
    get:
      operationId: system.ready
      tags: [system]
      summary: Check that the server can take requests
      description: Answers 503 while the database cannot be reached. It is never rate limited.
      security: []
      responses:
        "200":
          description: The server is ready.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Readiness" }
              example:
                ready: true
                components:
                  - name: database
                    status: operational
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    ServiceStatus:
      description: Whether a part of the service works in full.
      type: string
      x-open-enum: true
      enum: [operational, degraded]
    ServiceComponent:
      description: A part that the server depends on.
      type: object
      required: [name, status]
      properties:
        name: { type: string }
        status: { $ref: "#/components/schemas/ServiceStatus" }
    ServiceInfo:
      description: What this server is.
      type: object
      required: [name, version, docs_url, openapi_url]
      properties:
        name: { type: string }
        version: { type: string }
        docs_url: { type: string, description: The API explorer. }
        openapi_url: { type: string, description: "This contract, as JSON." }
    ServiceIncident:
      description: Something that is wrong now.
      type: object
      required: [component, message]
      properties:
        component: { type: string }
        message: { type: string }
    StatusReport:
      description: The state of the service.
      type: object
      required: [status, components, incidents]
      properties:
        status: { $ref: "#/components/schemas/ServiceStatus" }
        components: { type: array, items: { $ref: "#/components/schemas/ServiceComponent" } }
        incidents: { type: array, items: { $ref: "#/components/schemas/ServiceIncident" } }
    Readiness:
      description: Whether the server can take requests.
      type: object
      required: [ready, components]
      properties:
        ready: { type: boolean }
        components: { type: array, items: { $ref: "#/components/schemas/ServiceComponent" } }
